// The files of apps/plugin that follow from its texts and the adapters' wiring. test/plugin.test.ts writes them.
import { claudeCodeWiring } from "@checkrein/adapters-claude/wiring";
import { codexWiring } from "@checkrein/adapters-codex/wiring";
import { CONFIG_FILE, type HookEntry, type HookGroup, type Wiring } from "@checkrein/contracts";
import { codexSkill } from "./codex-skills.js";
import { PLUGIN_LAUNCHER } from "./launcher.js";
import type { Files, Text } from "./texts.js";

const LAUNCHER_PATH = "hooks/launch.cjs";

export function generatedFiles(texts: readonly Text[]): Files {
  // Outside `skills`, which is all that Claude Code reads.
  const skills = texts
    .filter(({ kind }) => kind === "command")
    .flatMap((text) => Object.entries(codexSkill(text, texts)))
    .map(([file, content]) => [`codex/skills/${file}`, content] as const);
  return {
    [LAUNCHER_PATH]: PLUGIN_LAUNCHER,
    "hooks/hooks.json": hooksFile(claudeCodeWiring, (event) => ({ command: inPosixShell("claude-code", event) })),
    "codex/hooks.json": hooksFile(codexWiring, (event) => ({
      command: inPosixShell("codex", event),
      commandWindows: `node -e "require(process.env.CLAUDE_PLUGIN_ROOT+'/${LAUNCHER_PATH}')" codex ${event}`,
      // After any update, Codex fails a plugin's hooks until they are reviewed again. That must not deny every project's calls.
      onFailure: undefined,
    })),
    ...Object.fromEntries(skills),
  };
}

/** The project wiring's events, matchers and time limits, with other commands. */
function hooksFile({ files: [file] }: Wiring, commandsFor: (event: string) => Partial<HookEntry>): string {
  if (file?.format !== "json-groups") throw new RangeError("A plugin's hooks must be groups in JSON");
  const events = Object.entries(file.hooks).map(([event, { matcher, hooks }]) => {
    const own = hooks.map((hook) => ({ ...hook, ...commandsFor(event) }) as HookEntry);
    return [event, [{ matcher, hooks: own }, ...(matcher ? [forOtherTools(matcher, own)] : [])]] as const;
  });
  return `${JSON.stringify({ hooks: Object.fromEntries(events) }, null, 2)}\n`;
}

/**
 * Only some configs need these tools' results, and a plugin's hooks cannot follow a config. So the shell looks for the
 * keys first, and other projects start no Node. A false hit costs only time.
 */
function forOtherTools(matcher: string, hooks: readonly HookEntry[]): HookGroup {
  const findRoot = 'r=$CLAUDE_PROJECT_DIR; until test -e "$r/.git" || test "$r" = "${r%/*}"; do r=${r%/*}; done';
  const configs = ["$r", "$CLAUDE_PROJECT_DIR"].map((folder) => `"${folder}/${CONFIG_FILE}"`).join(" ");
  // A host reports a hook that leaves its input unread.
  const sieve = `${findRoot}; grep -qsE '"(apex|workflow)"' ${configs} || exec cat >/dev/null`;
  return {
    matcher: `^(?!(${matcher})$)`,
    hooks: hooks.map((hook) => ({ ...hook, command: `${sieve}; ${String(hook.command)}` })),
  };
}

/** A failure would deny the calls of every project, so the line passes without Node, or once an update has moved the plugin. */
function inPosixShell(host: string, event: string): string {
  const launcher = `"$CLAUDE_PLUGIN_ROOT/${LAUNCHER_PATH}"`;
  const warning = '{"systemMessage":"The checkrein plugin is off: it needs Node, and a restart after an update."}';
  const run = `test -f ${launcher} && command -v node >/dev/null && exec node ${launcher} ${host} ${event}`;
  return `${run}; test ! -f ${CONFIG_FILE} || echo '${warning}'`;
}
