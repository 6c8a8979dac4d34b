// Reading a host's settings, whichever format they are in.
import { CheckreinError, describeError, type WiringSite } from "@checkrein/contracts";
import { parseJsoncTree } from "@checkrein/contracts/schema";
import { getNodeValue } from "jsonc-parser";
import { parse as parseToml } from "smol-toml";
import { parse as parseYaml } from "yaml";

/** Goes by the name's extension. Throws, naming the file, if the text cannot be understood. */
export function parseSettings(name: string, text: string): unknown {
  if (name.endsWith(".json")) {
    const root = parseJsoncTree({ name, text }, { allowsRepeatedKeys: true });
    return root && getNodeValue(root);
  }
  try {
    return name.endsWith(".toml") ? parseToml(text.replace(/^\uFEFF/, "")) : parseYaml(text, { logLevel: "error" });
  } catch (error) {
    throw new CheckreinError("CHECKREIN_BAD_FILE", `${name} cannot be read: ${describeError(error)}`, { cause: error });
  }
}

/** Undefined if the file or any of the keys is missing. */
export function settingIn(site: WiringSite, file: string, ...keys: string[]): unknown {
  return valueAt(parseSettings(file, site.read(file) ?? ""), ...keys);
}

/** The value in force, and its file. `files` go from the strongest to the weakest. */
export function settingInForce(
  site: WiringSite,
  files: readonly string[],
  ...keys: string[]
): { file: string; value: unknown } | undefined {
  return files
    .map((file) => ({ file, value: settingIn(site, file, ...keys) }))
    .find(({ value }) => value !== undefined);
}

export function valueAt(value: unknown, ...keys: string[]): unknown {
  return keys.reduce(
    (holder, key) => (typeof holder === "object" && holder ? (holder as Record<string, unknown>)[key] : undefined),
    value,
  );
}

export function listAt(value: unknown, ...keys: string[]): unknown[] {
  const list = valueAt(value, ...keys);
  return Array.isArray(list) ? list : [];
}

export function lineEndingOf(text: string): string {
  return text.includes("\r\n") ? "\r\n" : "\n";
}

/** Adds lines after the last one, and keeps the way that the text ends. */
export function appendLines(text: string, lines: readonly string[]): string {
  const eol = lineEndingOf(text);
  if (text === "") return lines.join(eol).trimStart() + eol;
  const end = text.replace(/[\r\n]+$/, "").length;
  return [text.slice(0, end), ...lines].join(eol) + text.slice(end);
}
