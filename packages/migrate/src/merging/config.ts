// Adding to checkrein.config.json. A key that the project has set already stays.
import { isDeepStrictEqual } from "node:util";
import { CONFIG_FILE } from "@checkrein/contracts";
import { parseConfig } from "@checkrein/contracts/config";
import { parseJsoncTree } from "@checkrein/contracts/schema";
import { appendJsonMember } from "@checkrein/adapters-core/wiring";
import { findNodeAtLocation } from "jsonc-parser";
import type { Draft } from "../draft.js";
import type { OldProject } from "../old-project.js";
import { omit, type Move, type Step } from "../step.js";
import { valueOf } from "./json.js";

const BLANK = '{\n  "version": 1\n}\n';

function configValue(text: string | undefined, keys: readonly string[]): unknown {
  const root = parseJsoncTree({ name: CONFIG_FILE, text: text ?? "" });
  const node = root && findNodeAtLocation(root, [...keys]);
  return node && valueOf(node);
}

/** A list that is there gets the value as one more item. Throws if the result is no valid config. */
export function addToConfig(draft: Draft, keys: readonly string[], value: unknown): void {
  const text = withValue(draft.read(CONFIG_FILE) ?? BLANK, keys, value);
  parseConfig(text);
  draft.write(CONFIG_FILE, text);
}

function withValue(text: string, keys: readonly string[], value: unknown): string {
  const root = parseJsoncTree({ name: CONFIG_FILE, text });
  if (!root) return text;
  const [key = "", parents] = [keys.at(-1), keys.slice(0, -1)];
  const [existing, parent] = [findNodeAtLocation(root, [...keys]), findNodeAtLocation(root, parents)];
  if (existing) return appendJsonMember(text, existing, [value].flat()[0]);
  return parent ? appendJsonMember(text, parent, value, key) : withValue(text, parents, { [key]: value });
}

/** `key` is dotted. */
export function settingMove(old: OldProject, from: string, key: string, value: unknown): Step {
  const keys = key.split(".");
  const present = configValue(old.peek(CONFIG_FILE), keys);
  if (present !== undefined && !isDeepStrictEqual(present, value))
    return omit(from, `${CONFIG_FILE} sets ${key} already, and keeps its own value.`);
  return {
    kind: "move",
    from,
    to: CONFIG_FILE,
    what: `${key}: ${JSON.stringify(value)}`,
    keepsSource: true,
    carry(draft) {
      addToConfig(draft, keys, value);
    },
    lacking: (draft) => (configValue(draft.read(CONFIG_FILE), keys) === undefined ? [`the setting ${key}`] : []),
  };
}

/** Adds to the list at the dotted `key` the items that it lacks. */
export function listMove(from: string, key: string, what: string, items: readonly string[]): Move {
  const keys = key.split(".");
  const missingFrom = (draft: Draft): string[] => {
    const present = [configValue(draft.read(CONFIG_FILE), keys)].flat();
    return [...new Set(items)].filter((item) => !present.includes(item));
  };
  return {
    kind: "move",
    from,
    to: CONFIG_FILE,
    what,
    carry(draft) {
      for (const item of missingFrom(draft)) addToConfig(draft, keys, [item]);
    },
    lacking: (draft) => missingFrom(draft).map((item) => `${JSON.stringify(item)} in ${key}`),
  };
}

export function presetMove(from: string, preset: string): Move {
  return { ...listMove(from, "extends", `the ${preset} preset`, [preset]), keepsSource: true };
}
