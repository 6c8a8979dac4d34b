// Hooks as `[[hooks]]` tables. They are added and cut as lines, since writing parsed TOML out again loses its comments.
import { isDeepStrictEqual } from "node:util";
import { CheckreinError, type ConfigListsFile } from "@checkrein/contracts";
import { runsLauncher } from "./hooks.js";
import { appendLines, listAt, parseSettings, valueAt } from "./settings.js";

/** A table's header and its fields, with the blank line before them. */
const TABLE = /(?:^|\r?\n(?:\r?\n)?)[ \t]*\[\[[ \t]*hooks[ \t]*]][^\r\n]*(?:\s*\n[ \t]*\w+[ \t]*=[^\r\n]*)+/g;

export function addToToml(text: string, file: ConfigListsFile): string {
  const wanted = Object.entries(file.hooks).map(([event, hook]) => ({ event, ...hook }));
  if (isDeepStrictEqual(structuredClone(hooksIn(text, file).filter(runsLauncher)), wanted)) return text;

  const rest = removeFromToml(text, file) ?? "";
  const isTaken = valueAt(parseSettings(file.path, rest), "hooks") !== undefined && rest.search(TABLE) < 0;
  if (isTaken) throw notEditable(file);
  // A JSON string is also a TOML string.
  const toLines = (hook: object): string[] =>
    Object.entries(hook).map(([key, value]) => `${key} = ${JSON.stringify(value)}`);
  return appendLines(
    rest,
    wanted.flatMap((hook) => ["", "[[hooks]]", ...toLines(hook)]),
  );
}

/** Returns undefined when nothing else was in the file. */
export function removeFromToml(text: string, file: ConfigListsFile): string | undefined {
  if (!isInToml(text, file)) return text;
  const rest = text.replace(TABLE, (table) => (runsLauncher(table) ? "" : table));
  const others = hooksIn(text, file).filter((hook) => !runsLauncher(hook));
  if (!isDeepStrictEqual(hooksIn(rest, file), others)) throw notEditable(file);
  return rest.trim() === "" ? undefined : rest;
}

export function isInToml(text: string, file: ConfigListsFile): boolean {
  return hooksIn(text, file).some(runsLauncher);
}

function hooksIn(text: string, file: ConfigListsFile): unknown[] {
  return listAt(parseSettings(file.path, text), "hooks");
}

function notEditable({ path }: ConfigListsFile): CheckreinError {
  return new CheckreinError(
    "CHECKREIN_BAD_FILE",
    `${path} has hooks in a form that checkrein cannot edit. Write each as a [[hooks]] table with one field a line, ` +
      "and remove any `hooks = …` line.",
  );
}
