// The command lines that start the launcher. A stash or an older commit can take it away in mid-session, and failing
// then would deny even the call that brings it back, so each line warns and passes when it is gone.
import { LAUNCHER_FILE, type HookGroup } from "@checkrein/contracts";

export type Launch = (event: string) => Pick<HookGroup["hooks"][number], "command" | "commandWindows">;

const MISSING = `checkrein is off: ${LAUNCHER_FILE} is missing.`;

// JavaScript, so that it reads the same in every shell.
const FIND_AND_RUN =
  "let d=process.cwd();while(!fs.existsSync(d+'/.git')&&d!=path.dirname(d))d=path.dirname(d);" +
  "const f=path.join(d,process.argv[1]);" +
  `fs.existsSync(f)?require(f):console.log(JSON.stringify({systemMessage:'${MISSING}'}))`;

/** For a host that runs hooks in a POSIX shell on every system, with the project's root in a variable. */
export function launchFromVariable(variable: string, host: string): Launch {
  return (event) => ({
    command: `${runIfPresent(`"$${variable}/${LAUNCHER_FILE}"`, host, event)}; echo '{"systemMessage":"${MISSING}"}'`,
  });
}

/** For a host that starts hooks somewhere in the project. That is mostly its root, where no search is needed. */
export function launchFromFolder(host: string): Launch {
  return (event) => {
    const search = `node -e "${FIND_AND_RUN}" ${LAUNCHER_FILE} ${host} ${event}`;
    return {
      command: `test -e .git && ${runIfPresent(LAUNCHER_FILE, host, event)}; ${search}`,
      commandWindows: search,
    };
  };
}

function runIfPresent(launcher: string, host: string, event: string): string {
  return `test -f ${launcher} && exec node ${launcher} ${host} ${event}`;
}
