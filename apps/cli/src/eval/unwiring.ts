// Taking checkrein out of a workspace again, so that it holds only the fixtures and the agent's work.
import fs from "node:fs";
import path from "node:path";
import { asPayload, decoded } from "@checkrein/adapters-core";
import { removeWiring } from "@checkrein/adapters-core/wiring";
import { readTextFile, replaceFile } from "@checkrein/workspace";
import { readEditable, type Edit } from "../setup/edits.js";
import { foldersOnTheWayTo, type Host } from "../setup/hosts.js";

/** Call it before the edits are made. `leftovers` are the folders that will appear besides. */
export function planUnwiring(
  root: string,
  edits: readonly Edit[],
  hosts: readonly Host[],
  leftovers: readonly string[],
): () => void {
  const isNew = (file: string): boolean => !fs.existsSync(path.join(root, file));
  const originals = edits.map((edit) => ({ ...edit, before: readEditable(root, edit.file) }));
  const newLeftovers = leftovers.filter(isNew);
  const newFolders = [...edits.map(({ file }) => file), ...leftovers].flatMap(foldersOnTheWayTo).filter(isNew);
  // The agent may have put a link in a folder's place, and nothing outside the workspace is ours to change.
  const isPlain = (file: string): boolean => {
    const absolute = path.join(root, file);
    return fs.existsSync(absolute) && fs.realpathSync(absolute) === absolute;
  };

  return () => {
    for (const { file, content, before } of originals.filter(({ file }) => isPlain(file))) {
      const absolute = path.join(root, file);
      const now = readTextFile(absolute) ?? "";
      const wiring = hosts.flatMap(({ files }) => files).find((one) => one.path === file);
      // What the agent made of a file is its work, and stays for the graders.
      const changed = (): string | undefined => (wiring && isJson(now) ? removeWiring(now, wiring) : now);
      const text = now === content ? before : changed();
      if (text === undefined) fs.rmSync(absolute);
      else replaceFile(absolute, text);
    }
    for (const folder of newLeftovers.filter(isPlain)) fs.rmSync(path.join(root, folder), { recursive: true });
    for (const folder of newFolders) {
      if (isPlain(folder) && fs.readdirSync(path.join(root, folder)).length === 0)
        fs.rmdirSync(path.join(root, folder));
    }
  };
}

function isJson(text: string): boolean {
  return asPayload(decoded(text)) !== undefined;
}
