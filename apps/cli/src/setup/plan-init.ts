import fs from "node:fs";
import path from "node:path";
import { addWiring } from "@checkrein/adapters-core/wiring";
import { CONFIG_FILE, LAUNCHER_FILE, type Adapter } from "@checkrein/contracts";
import { parseConfig } from "@checkrein/contracts/config";
import { detectChecks, type DetectedCheck } from "@checkrein/done-gate";
import { loadConfig } from "@checkrein/runtime";
import { readTextFile } from "@checkrein/workspace";
import { editTo, indentOf, readEditable, type Edit } from "./edits.js";
import { INSTALL_FOLDERS, LAUNCHER } from "./launcher.js";
import { configHash, receiptEdit, type Receipt } from "./receipt.js";

export interface InitPlan {
  checks: { name: string; run: string }[];
  /** In the order to make them: the wiring comes last, so that it never points at a missing file. */
  edits: Edit[];
  /** What keeps the result from working until the user acts. */
  warnings: string[];
}

/** Writes nothing. Throws if any file that it would touch cannot be understood. */
export function planInit(root: string, adapters: readonly Adapter[], before: Receipt): InitPlan {
  const receipt = structuredClone(before);
  const warnings: string[] = [];

  const existing = readTextFile(path.join(root, CONFIG_FILE));
  const isUnfilled =
    existing !== undefined && receipt.config === configHash(existing) && loadConfig(root).checks.length === 0;
  const written = existing === undefined || isUnfilled ? configText(root, detectChecks(root)) : undefined;
  const { checks } = written === undefined ? loadConfig(root) : parseConfig(written);
  if (written !== undefined) receipt.config = configHash(written);
  if (checks.length === 0) {
    warnings.push(
      `There is no check, so no stop is judged yet. Add one to ${CONFIG_FILE}: "checks": { "test": "<command>" }`,
    );
  }

  const wiringEdits = adapters.flatMap(({ id, name, folder, wiring }) => {
    const { text, displaced } = addWiring(readEditable(root, wiring.file), wiring, indentOf(root));
    const earlier = receipt.hosts[id];
    receipt.hosts[id] = {
      madeFolder: earlier?.madeFolder ?? !fs.existsSync(path.join(root, folder)),
      displaced: { ...displaced, ...earlier?.displaced },
    };
    if (!isPlainJson(text)) {
      warnings.push(
        `${wiring.file} has a comment, a trailing comma or a byte-order mark. It is kept, but ${name} may then ignore ` +
          "the whole file, with every hook in it. Make it plain JSON.",
      );
    }
    const events = Object.keys(wiring.hooks).join(", ");
    return editTo(root, wiring.file, text, `run the launcher on ${events}`);
  });

  const edits = [
    ...(written === undefined ? [] : editTo(root, CONFIG_FILE, written, written.trimEnd())),
    ...editTo(root, LAUNCHER_FILE, LAUNCHER, "the launcher, which finds and starts checkrein"),
    ...receiptEdit(root, receipt),
    ...wiringEdits,
  ];
  return { checks: checks.map(({ name, run }) => ({ name, run })), edits, warnings };
}

function configText(root: string, checks: readonly DetectedCheck[]): string {
  const schemas = INSTALL_FOLDERS.map((folder) => `./node_modules/${folder}/schema.json`);
  const config = {
    $schema: schemas.find((file) => fs.existsSync(path.join(root, file))),
    version: 1,
    checks: Object.fromEntries(checks.map(({ name, ...check }) => [name, check.changed ? check : check.run])),
  };
  return `${JSON.stringify(config, null, indentOf(root))}\n`;
}

function isPlainJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch (error) {
    if (error instanceof SyntaxError) return false;
    throw error;
  }
}
