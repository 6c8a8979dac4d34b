// Hooks in a JSON settings file, listed under `hooks.<event>` by themselves or in groups.
import { isDeepStrictEqual } from "node:util";
import {
  RESIDENT_SERVER,
  RESIDENT_TOOL,
  type HookEntry,
  type JsonGroupsFile,
  type JsonListsFile,
} from "@checkrein/contracts";
import { faultAt, parseJsoncTree } from "@checkrein/contracts/schema";
import { findNodeAtLocation, getNodeValue, stripComments, type Node } from "jsonc-parser";
import { runsLauncher } from "./hooks.js";
import { valueAt } from "./settings.js";
import { append, remove, replaceNode } from "./jsonc-edit.js";

type JsonFile = JsonGroupsFile | JsonListsFile;

interface Group {
  matcher?: string;
  hooks: object[];
}

/**
 * What stood where wiring had to make room, by JSON pointer: null for nothing, or the text of an empty container.
 * The pointer "" is the whole file.
 */
export type Displaced = Record<string, string | null>;

export function addToJson(
  text: string | undefined,
  wiring: JsonFile,
  indent?: string,
): { text: string; displaced: Displaced } {
  const displaced: Displaced = {};
  const settings = new Settings(wiring, text ?? "");
  if (!settings.find([])?.children?.length) displaced[""] = text ?? null;
  if (!settings.find([])) settings.text += `${/\S$/.test(settings.text.replace("\uFEFF", "")) ? "\n" : ""}{}\n`;

  const makeRoom = (path: string[], empty: object): Node => {
    const existing = settings.container(path, Array.isArray(empty) ? "array" : "object");
    if (!existing?.children?.length) displaced[pointerTo(path)] = existing ? settings.textOf(existing) : null;
    if (existing) return existing;
    settings.text = append(settings.text, settings.get(path.slice(0, -1)), empty, path.at(-1), indent);
    return settings.get(path);
  };

  settings.container([], "object");
  for (const [key, value] of Object.entries(wiring.required ?? {})) {
    if (settings.find([key])) continue;
    displaced[pointerTo([key])] = null;
    settings.text = append(settings.text, settings.get([]), value, key, indent);
  }
  makeRoom(["hooks"], {});
  for (const event of settings.events()) {
    if (Object.hasOwn(wiring.hooks, event) || !settings.removeOurHandlers(event)) continue;
    // Uninstalling would not know an empty list for ours.
    const list = settings.get(["hooks", event]);
    if (bare(settings.textOf(list)) === "[]") settings.text = remove(settings.text, list.parent ?? list);
  }
  for (const [event, wanted] of entriesOf(wiring)) {
    if (settings.isWired(event, wanted)) continue;
    makeRoom(["hooks", event], []);
    settings.removeOurHandlers(event);
    // Last, because a host may tie its trust in a hook to the hook's position.
    settings.text = append(settings.text, settings.get(["hooks", event]), wanted);
  }
  return { text: settings.text, displaced };
}

/** What each event's list should hold of ours, as it stands in the file. */
function entriesOf(wiring: JsonFile): [event: string, wanted: Group | HookEntry][] {
  if (wiring.format === "json-lists") return Object.entries(wiring.hooks);
  return Object.entries(wiring.hooks).map(([event, { residentHook, ...group }]) => [
    event,
    residentHook ? { ...group, hooks: [...group.hooks, residentHook] } : group,
  ]);
}

function isOurHandler(handler: unknown): boolean {
  return (
    runsLauncher(handler) ||
    (valueAt(handler, "server") === RESIDENT_SERVER && valueAt(handler, "tool") === RESIDENT_TOOL)
  );
}

/** Returns undefined when the file should go. Without `displaced`, every container that ends up empty goes. */
export function removeFromJson(text: string, wiring: JsonFile, displaced?: Displaced): string | undefined {
  const settings = new Settings(wiring, text);
  const touched = settings.events().filter((event) => settings.removeOurHandlers(event));
  if (touched.length === 0) return text;

  const emptyBefore = (path: string[]): string | null | undefined => {
    const node = settings.get(path);
    const before = displaced ? displaced[pointerTo(path)] : null;
    const holdsNothingNew = bare(path.length > 0 ? settings.textOf(node) : settings.text).replace(
      bare(before ?? ""),
      "",
    );
    return /^(\{\}|\[\])?$/.test(holdsNothingNew) ? before : undefined;
  };
  for (const path of [...touched.map((event) => ["hooks", event]), ["hooks"]]) {
    const [node, before] = [settings.get(path), emptyBefore(path)];
    if (before === null) settings.text = remove(settings.text, node.parent ?? node);
    else if (before !== undefined) settings.text = replaceNode(settings.text, node, before);
  }
  for (const key of Object.keys(wiring.required ?? {})) {
    const field = settings.find([key])?.parent;
    const isOurs = !displaced || pointerTo([key]) in displaced;
    if (field && isOurs && settings.events().length === 0) settings.text = remove(settings.text, field);
  }
  const before = emptyBefore([]);
  return before === undefined ? settings.text : (before ?? undefined);
}

export function isInJson(text: string, wiring: JsonFile): boolean {
  const settings = new Settings(wiring, text);
  return settings.events().some((event) => settings.ourHandlers(event).length > 0);
}

/** checkrein keeps comments, trailing commas and a byte-order mark. A host may drop the whole file for them. */
export function isReadableByHost(text: string, { allowsComments }: JsonFile): boolean {
  try {
    JSON.parse(allowsComments ? stripComments(text) : text);
    return true;
  } catch (error) {
    if (error instanceof SyntaxError) return false;
    throw error;
  }
}

const pointerTo = (path: string[]): string => path.map((step) => `/${step}`).join("");
const bare = (text: string): string => text.replace(/\s/g, "");

class Settings {
  readonly name: string;
  readonly #hasGroups: boolean;
  text: string;

  constructor({ path, format }: JsonFile, text: string) {
    this.name = path;
    this.#hasGroups = format === "json-groups";
    this.text = text;
  }

  find(path: string[]): Node | undefined {
    const root = parseJsoncTree(this);
    return root && findNodeAtLocation(root, path);
  }

  get(path: string[]): Node {
    const node = this.find(path);
    if (!node) throw new RangeError(`${this.name} has no ${pointerTo(path)}`);
    return node;
  }

  container(path: string[], type: "array" | "object"): Node | undefined {
    const node = this.find(path);
    if (!node || node.type === type) return node;
    const what = path.length > 0 ? `"${path.join(".")}"` : "the file";
    throw faultAt(this, node.offset, `${what} must be an ${type}. Correct or remove it.`);
  }

  textOf(node: Node): string {
    return this.text.slice(node.offset, node.offset + node.length);
  }

  events(): string[] {
    const hooks = this.find(["hooks"]);
    return hooks?.type === "object" ? Object.keys(getNodeValue(hooks) as object) : [];
  }

  ourHandlers(event: string): Node[] {
    const listed = this.find(["hooks", event])?.children ?? [];
    const handlers = this.#hasGroups
      ? listed.flatMap((group) => findNodeAtLocation(group, ["hooks"])?.children ?? [])
      : listed;
    return handlers.filter((handler) => isOurHandler(getNodeValue(handler)));
  }

  isWired(event: string, wanted: Group | HookEntry): boolean {
    const ours = this.ourHandlers(event);
    if (!this.#hasGroups) return isDeepStrictEqual(ours.map(plainValue), [wanted]);
    const group = ours[0] && groupOf(ours[0]);
    const found = {
      matcher: group && (findNodeAtLocation(group, ["matcher"])?.value as unknown),
      hooks: ours.map(plainValue),
    };
    return isDeepStrictEqual(found, { matcher: wanted.matcher, hooks: wanted.hooks });
  }

  /** A group goes with its last handler. Returns whether there was any. */
  removeOurHandlers(event: string): boolean {
    const [handler] = this.ourHandlers(event);
    if (!handler) return false;
    const isLastInGroup = this.#hasGroups && handler.parent?.children?.length === 1;
    this.text = remove(this.text, isLastInGroup ? groupOf(handler) : handler);
    this.removeOurHandlers(event);
    return true;
  }
}

/** From a handler, up through its list and the `hooks` property. */
function groupOf(handler: Node): Node {
  return handler.parent?.parent?.parent ?? handler;
}

/** `getNodeValue` gives objects with no prototype, which never equal ordinary ones. */
function plainValue(node: Node): unknown {
  return structuredClone(getNodeValue(node));
}
