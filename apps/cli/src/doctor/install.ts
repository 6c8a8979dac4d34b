// Which checkrein is running, which one the hooks start, and whether there is a newer one.
import path from "node:path";
import { listSome } from "@checkrein/contracts";
import { isNewer } from "@checkrein/runtime";
import { readTextFile, runCommand } from "@checkrein/workspace";
import manifest from "../../package.json" with { type: "json" };
import { removeDamagedCaches } from "../hook/code-cache.js";
import { BIN, binForHooks } from "../setup/launcher.js";
import { note, type Diagnosis } from "./diagnosis.js";

export interface Install {
  version: string;
  /** The package's folder. */
  path: string;
}

const LOOKUP_MS = 8000;

export const RUNNING: Install = { version: manifest.version, path: path.dirname(path.dirname(BIN)) };

/** Undefined if the launcher would find none. */
export function installForHooks(root: string): Install | undefined {
  const bin = binForHooks(root);
  if (bin === undefined) return undefined;
  const folder = path.dirname(path.dirname(bin));
  const version = /"version":\s*"([^"]+)"/.exec(readTextFile(path.join(folder, "package.json")) ?? "")?.[1];
  return { version: version ?? "unknown", path: folder };
}

/** Through npm, which knows the user's registry, proxy and credentials. Undefined if it gives no answer in time. */
export async function lookUpLatest(root: string): Promise<string | undefined> {
  const command = "npm view checkrein dist-tags.latest --fetch-retries=0 --no-update-notifier --loglevel=error";
  const { exit, output } = await runCommand(command, { cwd: root, timeoutMs: LOOKUP_MS });
  return exit === 0 ? /^\d+\.\d+\.\d+$/m.exec(output.replaceAll("\r", ""))?.[0] : undefined;
}

export function diagnoseVersions(forHooks: Install | undefined, latest: string | undefined): Diagnosis[] {
  const found: Diagnosis[] = [];
  const { version } = forHooks ?? RUNNING;
  const dropGlobal = "Remove a stale global copy with `npm uninstall --global checkrein`.";
  if (latest !== undefined && isNewer(latest, version)) {
    const pin = `Run \`npm install --save-dev --save-exact checkrein@${latest}\`, then \`npx checkrein init\`.`;
    found.push(note(`checkrein ${version} is behind ${latest}.`, `${pin} ${dropGlobal}`));
  }
  if (forHooks && forHooks.version !== RUNNING.version) {
    const what = `The hooks run checkrein ${forHooks.version}, but this command is ${RUNNING.version}.`;
    found.push(note(what, `Use the project's own, as \`npx checkrein\`. ${dropGlobal}`));
  }
  return found;
}

/** Mends them too, since a cache holds nothing that cannot be made again. */
export function diagnoseCodeCaches(): Diagnosis[] {
  const removed = removeDamagedCaches();
  if (removed.length === 0) return [];
  const what = `Damaged compiled code may have crashed the hooks, and let calls through: ${listSome(removed)}.`;
  return [note(what, "It has been removed. Restart any agent session that is open.")];
}
