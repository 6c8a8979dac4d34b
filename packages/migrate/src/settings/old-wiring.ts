// What makes a host call an old tool, and the settings without it.
import { removeJsonMember, replaceJsonNode } from "@checkrein/adapters-core/wiring";
import { findNodeAtLocation, type Node } from "jsonc-parser";
import type { OldProject } from "../old-project.js";
import { parseSettingsTree } from "./variables.js";

export const SETTINGS_FILES = ["settings.json", "settings.local.json", "hooks.json", "config.toml"];

export interface Switch {
  layout: "fluxpoint-pre-1.0" | "fluxpoint" | "fusengine";
  /** As in "the plugin fluxpoint@fluxpoint". It never quotes a command, which may hold a secret. */
  what: string;
  /** The file's text with this one off. There is none for a hook that runs a command of the user's too. */
  turnOff?: () => string;
}

const PLUGIN = /^fluxpoint(-loop|-graph)?@[\w.-]+$/;
const TOML_PLUGIN = /^[ \t]*\[plugins\.["'](fluxpoint(?:-loop|-graph)?@[\w.-]+)["']\].*(?:\r?\n(?![ \t]*\[).*)*/gm;

/** As `npx @fusengine/harness hook <host>`, or by the name of its program. */
export const CALLS_FUSENGINE = /@fusengine[/\\]harness|(?:^|[\s/\\"'])harness(?:@\S+)?["']? hook\b/;

/** A part of a command line that does no work of its own. */
const PLUMBING = /^\s*(?:(?:cd|true|exit|export|test|command -v|\[)(?:\s|$)|$)/;

/** Every switch that is on in the project's own settings. */
export function oldWiringIn(old: OldProject): (Switch & { host: string; file: string })[] {
  return old.hosts.flatMap(({ id, folder }) =>
    SETTINGS_FILES.map((name) => `${folder}/${name}`).flatMap((file) =>
      switchesIn(file, old.peek(file) ?? "").map((one) => ({ ...one, host: id, file })),
    ),
  );
}

export function switchesIn(file: string, text: string): Switch[] {
  if (!/fluxpoint|harness/.test(text)) return [];
  if (file.endsWith(".toml")) return pluginTablesIn(text);
  const root = parseSettingsTree(file, text);
  return root ? [...pluginsIn(root, text), ...hooksIn(root, text)] : [];
}

function plugin(id: string, turnOff: () => string): Switch {
  return { layout: id.startsWith("fluxpoint@") ? "fluxpoint" : "fluxpoint-pre-1.0", what: `the plugin ${id}`, turnOff };
}

/** `false`, unlike no entry, also overrides the user's own settings. */
function pluginsIn(root: Node, text: string): Switch[] {
  return (findNodeAtLocation(root, ["enabledPlugins"])?.children ?? []).flatMap(({ children: [key, value] = [] }) =>
    PLUGIN.test(String(key?.value)) && value?.value === true
      ? plugin(String(key?.value), () => replaceJsonNode(text, value, "false"))
      : [],
  );
}

function pluginTablesIn(text: string): Switch[] {
  return [...text.matchAll(TOML_PLUGIN)].flatMap(({ 0: table, 1: id = "", index }) => {
    const off = table.replace(/^([ \t]*enabled[ \t]*=[ \t]*)true/m, "$1false");
    return off === table ? [] : plugin(id, () => text.slice(0, index) + off + text.slice(index + table.length));
  });
}

function hooksIn(root: Node, text: string): Switch[] {
  const commandOf = (handler: Node): string => String(findNodeAtLocation(handler, ["command"])?.value);
  const isOld = (handler: Node): boolean => CALLS_FUSENGINE.test(commandOf(handler));
  const isShared = (handler: Node): boolean =>
    commandOf(handler)
      .split(/&&|[;|\n]/)
      .some((part) => !CALLS_FUSENGINE.test(part) && !PLUMBING.test(part));
  return (findNodeAtLocation(root, ["hooks"])?.children ?? []).flatMap((event) => {
    const [key, list] = event.children ?? [];
    return (list?.children ?? []).flatMap((entry) => {
      const handlers = findNodeAtLocation(entry, ["hooks"])?.children ?? [entry];
      // A group goes with its last handler, and an event with its last group.
      const whole = list?.children?.length === 1 ? event : entry;
      return handlers.filter(isOld).map((handler): Switch => ({
        layout: "fusengine",
        what: `fusengine's ${String(key?.value)} hook`,
        turnOff: isShared(handler) ? undefined : () => removeJsonMember(text, handlers.length === 1 ? whole : handler),
      }));
    });
  });
}
