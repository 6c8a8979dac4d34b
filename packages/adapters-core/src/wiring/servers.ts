// The resident hook's server, in a JSON file that lists servers by name under `mcpServers`. Text in, text out.
import { RESIDENT_LAUNCHER_FILE, RESIDENT_SERVER } from "@checkrein/contracts";
import { faultAt, parseJsoncTree } from "@checkrein/contracts/schema";
import { findNodeAtLocation, getNodeValue, type Node } from "jsonc-parser";
import type { Displaced } from "./json.js";
import { append, remove, replaceNode } from "./jsonc-edit.js";

const SERVERS = "mcpServers";
const POINTER = `/${SERVERS}`;
const SERVER = { command: "node", args: [RESIDENT_LAUNCHER_FILE] };

/** Throws, naming the file, if it cannot be understood or has another server of our name. */
export function addServer(
  name: string,
  text: string | undefined,
  indent = "  ",
): { text: string; displaced: Displaced } {
  const whole = { [SERVERS]: { [RESIDENT_SERVER]: SERVER } };
  const root = text === undefined ? undefined : objectAt(name, text);
  if (text === undefined || !root) {
    return { text: `${text ?? ""}${JSON.stringify(whole, null, indent)}\n`, displaced: { "": text ?? null } };
  }

  const servers = objectAt(name, text, SERVERS);
  if (!servers) {
    const displaced = { [POINTER]: null, ...(!root.children?.length && { "": text }) };
    return { text: append(text, root, whole[SERVERS], SERVERS, indent), displaced };
  }
  const present = findNodeAtLocation(servers, [RESIDENT_SERVER]);
  if (!present) {
    const displaced: Displaced = servers.children?.length ? {} : { [POINTER]: textOf(text, servers) };
    return { text: append(text, servers, SERVER, RESIDENT_SERVER, indent), displaced };
  }
  if (present.type === "object" && isOurs(text, present)) return { text: mended(name, text, indent), displaced: {} };
  throw faultAt({ name, text }, present.offset, `the server "${RESIDENT_SERVER}" is not the resident hook. Rename it.`);
}

/** Returns undefined when the file should go. `displaced` is what `addServer` gave. */
export function removeServer(name: string, text: string, displaced: Displaced = { "": null }): string | undefined {
  const server = objectAt(name, text, SERVERS, RESIDENT_SERVER);
  if (!server || !isOurs(text, server)) return text;
  let rest = remove(text, server.parent ?? server);

  const servers = objectAt(name, rest, SERVERS);
  const serversBefore = "" in displaced ? null : displaced[POINTER];
  if (!servers || !isEmpty(textOf(rest, servers)) || serversBefore === undefined) return rest;
  rest = serversBefore === null ? remove(rest, servers.parent ?? servers) : replaceNode(rest, servers, serversBefore);
  return "" in displaced && isEmpty(rest) ? (displaced[""] ?? undefined) : rest;
}

/** What the user has added, such as `env`, a flag or the path of their Node, is theirs to keep. */
function mended(name: string, text: string, indent: string): string {
  const works = {
    command: (value: unknown) => typeof value === "string" && /(^|[\\/])node(\.exe)?$/.test(value),
    args: (value: unknown) => Array.isArray(value) && String(value.at(-1)).endsWith(RESIDENT_LAUNCHER_FILE),
  };
  return (["command", "args"] as const).reduce((sum, key) => {
    const server = objectAt(name, sum, SERVERS, RESIDENT_SERVER);
    const node = server && findNodeAtLocation(server, [key]);
    if (!server || (node && works[key](getNodeValue(node)))) return sum;
    return node ? replaceNode(sum, node, JSON.stringify(SERVER[key])) : append(sum, server, SERVER[key], key, indent);
  }, text);
}

function objectAt(name: string, text: string, ...path: string[]): Node | undefined {
  const root = parseJsoncTree({ name, text });
  const node = root && findNodeAtLocation(root, path);
  if (!node || node.type === "object") return node;
  const what = path.length > 0 ? `"${path.join(".")}"` : "the file";
  throw faultAt({ name, text }, node.offset, `${what} must be an object. Correct or remove it.`);
}

const textOf = (text: string, node: Node): string => text.slice(node.offset, node.offset + node.length);
const isOurs = (text: string, server: Node): boolean => textOf(text, server).includes(RESIDENT_LAUNCHER_FILE);
const isEmpty = (text: string): boolean => text.replace(/\s/g, "") === "{}";
