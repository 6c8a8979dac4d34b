import path from "node:path";
import { CONFIG_FILE, type Config } from "@checkrein/contracts";
import { parseConfig } from "@checkrein/contracts/config";
import { RULES } from "@checkrein/policy-core";
import { readTextFile } from "@checkrein/workspace";

/** The config's text, or null where there is no file. */
export type ConfigText = string | null;

export function readConfigText(root: string): ConfigText {
  return readTextFile(path.join(root, CONFIG_FILE)) ?? null;
}

export function toConfig(text: ConfigText): Config {
  return parseConfig(text ?? undefined, { ruleIds: RULES.map((rule) => rule.id) });
}

/** A project's config as it is on disk. With no file, the defaults. Throws, naming the line, if it is invalid. */
export function loadConfig(root: string): Config {
  return toConfig(readConfigText(root));
}
