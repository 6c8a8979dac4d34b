// Placing the plugin's texts in a project, and taking them out again. A file that the user has changed is theirs.
import path from "node:path";
import { readTextFile, sha256 } from "@checkrein/workspace";
import { PLACED_PATH, projectFiles } from "../plugin/project-files.js";
import { bundledTexts, type Files } from "../plugin/texts.js";
import { editTo, type Edit } from "./edits.js";
import { foldersOnTheWayTo, type Host } from "./hosts.js";

/** Hashes by path. */
type Placed = Record<string, string>;

interface SkillsPlan {
  edits: Edit[];
  /** For the receipt. */
  placed: Placed;
  /** Left as they are, because the user has changed them. */
  kept: string[];
}

/** Writes nothing. Undefined for a host that has no place for them. */
export function planSkills(root: string, { id }: Host, before: Placed = {}): SkillsPlan | undefined {
  const files = projectFiles(id, bundledTexts());
  return files && planChange(root, before, files);
}

/** `folders` are to be removed if they end up empty, and go from the inside out. */
export function planSkillsRemoval(root: string, before: Placed = {}): SkillsPlan & { folders: string[] } {
  const plan = planChange(root, before, {});
  const folders = new Set(plan.edits.flatMap(({ file }) => foldersOnTheWayTo(file)));
  return { ...plan, folders: [...folders].sort((a, b) => b.length - a.length) };
}

function planChange(root: string, before: Placed, wanted: Files): SkillsPlan {
  const plan: SkillsPlan = { edits: [], placed: {}, kept: [] };
  const earlier = Object.keys(before).filter((file) => PLACED_PATH.test(file));
  for (const file of new Set([...Object.keys(wanted), ...earlier])) {
    const [present, content] = [readTextFile(path.join(root, file)), wanted[file]];
    const [wantedHash, placedHash] = [content && hashOf(content), before[file]];
    const isOurs = present === undefined || [wantedHash, placedHash].includes(hashOf(present));
    if (isOurs) plan.edits.push(...editTo(root, file, content, "a command, agent or skill of checkrein's"));
    else plan.kept.push(file);
    const hash = isOurs ? wantedHash : placedHash;
    if (hash) plan.placed[file] = hash;
  }
  return plan;
}

/** Git may have checked a file out with other line endings. */
function hashOf(text: string): string {
  return sha256(text.replaceAll("\r\n", "\n")).slice(0, 16);
}
