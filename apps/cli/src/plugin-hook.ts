// What the plugin's launcher calls. It leaves an event to the project's own hooks where those are known to run.
// In doubt both answer, as siblings, so that no failure here lets a call go unjudged.
import fs from "node:fs";
import path from "node:path";
import { LAUNCHER_FILE, describeError } from "@checkrein/contracts";
import {
  findStateHome,
  fingerprint,
  projectRecords,
  readTextFile,
  sessionRecords,
  type RecordFolder,
} from "@checkrein/workspace";
import { PLUGIN_FLAG, didBothSeeLastPrompt, noteWiredEvents, wiredEventsOf } from "./plugin/records.js";
import { startHook } from "./start-hook.js";

const NOT_WIRED = { file: "", events: [], fingerprint: "" };

/** Installed plugins call this, whatever their version. It ends the process. */
export async function answerForPlugin(root: string, host: string, event: string): Promise<never> {
  const args = ["-C", root, host, event];
  const records = (): RecordFolder => projectRecords(findStateHome(process.env), fs.realpathSync.native(root));
  const hasLauncher = fs.existsSync(path.join(root, LAUNCHER_FILE));
  const fingerprintOf = (wiring: string): string =>
    fingerprint(JSON.stringify([wiring, LAUNCHER_FILE].map((file) => readTextFile(path.join(root, file)))));

  if (event === "UserPromptSubmit") {
    await orFalse(async () => {
      const wired = hasLauncher ? (await import("./wired-events.js")).findWiredEvents(root, host) : undefined;
      const noted = wired?.events.length ? { ...wired, fingerprint: fingerprintOf(wired.file) } : NOT_WIRED;
      noteWiredEvents(records(), host, noted);
      return true;
    });
    process.exit(await startHook(__dirname, [PLUGIN_FLAG, ...args]));
  }

  const isWired = (): boolean => {
    const wired = wiredEventsOf(records(), host);
    // In mid-turn, a checkout can take the wiring away, and a merge conflict can make a host drop it.
    return !!wired?.events.includes(event) && wired.fingerprint === fingerprintOf(wired.file);
  };
  // A resumed session may have other settings than its last prompt had.
  if (!hasLauncher || event === "SessionStart" || !(await orFalse(isWired))) {
    process.exit(await startHook(__dirname, args));
  }

  const input = await process.getBuiltinModule("node:stream/consumers").buffer(process.stdin);
  const isCovered = (): boolean => {
    const { session_id: id } = JSON.parse(input.toString()) as { session_id?: unknown };
    return typeof id === "string" && didBothSeeLastPrompt(sessionRecords(records(), id));
  };
  process.exit((await orFalse(isCovered)) ? 0 : answerInChild(args, input));
}

/** The hook reads its payload from standard input, and this process has used that up. */
function answerInChild(args: readonly string[], input: Buffer): number {
  const { spawnSync } = process.getBuiltinModule("node:child_process");
  const command = [path.join(__dirname, "bin.cjs"), "hook", ...args];
  const { status, signal, error } = spawnSync(process.execPath, command, {
    input,
    stdio: ["pipe", "inherit", "inherit"],
  });
  if (status !== null) return status;
  const cause = signal ? `it was ended by ${signal}` : describeError(error);
  console.error(`checkrein's hook gave no answer: ${cause}. Try again, or ask the user to run \`checkrein doctor\`.`);
  // On Codex, only exit 2 denies a call. At a stop it would trap the turn.
  return args.at(-1) === "PreToolUse" ? 2 : 1;
}

async function orFalse(work: () => boolean | Promise<boolean>): Promise<boolean> {
  try {
    return await work();
  } catch (error) {
    console.error(`checkrein cannot tell whether the project's own hooks run: ${describeError(error)}`);
    return false;
  }
}
