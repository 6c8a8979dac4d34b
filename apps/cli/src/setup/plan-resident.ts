// What resident mode needs besides a host's hooks: the server's launcher, and its entry in the host's list of servers.
import path from "node:path";
import { addServer, isReadableByHost, removeServer, type Displaced } from "@checkrein/adapters-core/wiring";
import { RESIDENT_LAUNCHER_FILE, RESIDENT_SERVER, badUsage, type WiringProblem } from "@checkrein/contracts";
import { readTextFile } from "@checkrein/workspace";
import { editTo, indentOf, readEditable, type Edit } from "./edits.js";
import type { Host } from "./hosts.js";
import { launcherEdit } from "./launcher.js";
import { RESIDENT_LAUNCHER } from "./resident-launcher.js";

interface ServerPlan {
  edits: Edit[];
  /** The host's record in the receipt, with or without what this plan is about. */
  displaced: Displaced;
  /** What the file would still have wrong with it. */
  problems?: WiringProblem[];
}

const CALLS_SERVER = new RegExp(`"server"\\s*:\\s*"${RESIDENT_SERVER}"`);

/** The hooks themselves say which mode a host is in. */
export function isResident(root: string, { resident, files }: Host): boolean {
  return !!resident && files.some((file) => CALLS_SERVER.test(readTextFile(path.resolve(root, file.path)) ?? ""));
}

/** Its edits come before those that point hooks at the server. */
export function planServer(root: string, { name, resident }: Host, displaced: Displaced = {}): ServerPlan {
  if (!resident) return { edits: [], displaced };
  const file = resident.serversFile;
  const added = addServer(file, readEditable(root, file), indentOf(root));
  const own = Object.entries(added.displaced).map(([pointer, text]) => [prefixFor(file) + pointer, text] as const);
  const isPlain = isReadableByHost(added.text, { format: "json-lists", path: file, hooks: {} });
  const what = `${file} has a comment, a trailing comma or a byte-order mark, so ${name} may ignore it and refuse every tool call.`;
  return {
    problems: isPlain ? [] : [{ what, fix: "Make it plain JSON." }],
    edits: [
      ...launcherEdit(root, RESIDENT_LAUNCHER_FILE, RESIDENT_LAUNCHER, "the resident hook's launcher"),
      ...editTo(root, file, added.text, `the server "${RESIDENT_SERVER}", which answers tool events`),
    ],
    displaced: { ...displaced, ...Object.fromEntries(own) },
  };
}

/** Its edits come after those that take the hooks away from the server. */
export function planServerRemoval(root: string, { resident }: Host, displaced: Displaced = {}): ServerPlan {
  if (!resident) return { edits: [], displaced };
  const file = resident.serversFile;
  const prefix = prefixFor(file);
  const entries = Object.entries(displaced);
  const own = entries.flatMap(([key, text]) =>
    key.startsWith(prefix) ? [[key.slice(prefix.length), text] as const] : [],
  );
  const isListed = readTextFile(path.join(root, file))?.includes(RESIDENT_LAUNCHER_FILE);
  const rest = (): string | undefined => removeServer(file, readEditable(root, file) ?? "", Object.fromEntries(own));
  return {
    edits: [
      ...(isListed ? editTo(root, file, rest(), "the resident hook's server") : []),
      ...editTo(root, RESIDENT_LAUNCHER_FILE, undefined, "the resident hook's launcher"),
    ],
    displaced: Object.fromEntries(entries.filter(([key]) => !key.startsWith(prefix))),
  };
}

/** Why each of these hosts keeps the command hook. Throws if they all do. */
export function explainCommandHooks(hosts: readonly Host[]): string[] {
  const reasons = hosts
    .filter(({ resident }) => !resident)
    .map(
      ({ name, whyNotResident = "it is not known to call hooks on an MCP server" }) =>
        `${name} has no resident mode, because ${whyNotResident}.`,
    );
  if (reasons.length < hosts.length) return reasons;
  throw badUsage(`${reasons.join(" ")} Run this again without --resident.`);
}

/** The receipt keeps one record for all of a host's files. */
function prefixFor(file: string): string {
  return `${file}#`;
}
