// The command lines that start the launcher. A stash or an older commit can take it away in mid-session, and failing
// then would deny even the call that brings it back, so each line passes when it is gone.
import { LAUNCHER_FILE } from "@checkrein/contracts";

export const LAUNCHER_MISSING = `checkrein is off: ${LAUNCHER_FILE} is missing.`;

/** Set in a repository's git config, which no clone brings along, it lets hooks in the home run that launcher. */
export const HOME_HOOKS_SETTING = "checkrein.homeHooks";

const WARN = `console.log(JSON.stringify({systemMessage:'${LAUNCHER_MISSING}'}))`;

const FIND =
  "let d=process.cwd();while(!fs.existsSync(d+'/.git')&&d!=path.dirname(d))d=path.dirname(d);" +
  "const f=path.join(d,process.argv[1]);";

/** For a host that runs hooks in a POSIX shell on every system, with the project's root in a variable. */
export function launchFromVariable(variable: string, host: string, event: string): string {
  const run = runIfPresent(`"$${variable}/${LAUNCHER_FILE}"`, host, event);
  return `${run}; echo '{"systemMessage":"${LAUNCHER_MISSING}"}'`;
}

/** For a POSIX shell that starts somewhere in the project. That is mostly its root, where no search is needed. */
export function launchFromFolder(host: string, event: string): string {
  return `test -e .git && ${runIfPresent(LAUNCHER_FILE, host, event)}; ${launchInAnyShell(host, event)}`;
}

/** `pass` is JavaScript for the reply that lets a call through, on a host that takes silence for a crash. */
export function launchInAnyShell(host: string, event: string, pass?: string): string {
  const run = pass
    ? `fs.existsSync(f)&&process.env.CHECKREIN_DISABLE!='1'?require(f):console.log(JSON.stringify(${pass}))`
    : `fs.existsSync(f)?require(f):${WARN}`;
  return findAndRun(run, host, event);
}

/**
 * For a hook in the user's home, which runs in every folder. A launcher is a repository's own code, so it runs only
 * where the user has allowed that. Anywhere else the hook does nothing, in silence.
 */
export function launchFromHome(host: string, event: string): string {
  const setting = `child_process.spawnSync('git',['config','--bool','${HOME_HOOKS_SETTING}'],{cwd:d}).stdout`;
  return findAndRun(`if(fs.existsSync(f)&&/true/.test(${setting}))require(f)`, host, event);
}

/** JavaScript, so that it reads the same in every shell, and with none. */
function findAndRun(run: string, host: string, event: string): string {
  return `node -e "${FIND}${run}" ${LAUNCHER_FILE} ${host} ${event}`;
}

function runIfPresent(launcher: string, host: string, event: string): string {
  return `test -f ${launcher} && exec node ${launcher} ${host} ${event}`;
}
