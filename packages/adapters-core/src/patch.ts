import type { GuardContext } from "@checkrein/contracts";
import { unreadable } from "./payload.js";

interface Section {
  verb: string;
  file: string;
  movedTo?: string;
  added: string[];
  removed: string[];
  hunks: string[];
}

const HEADER = /^\*\*\* (Add File|Update File|Delete File|Move to): (.+)$/;

/** Turns an `apply_patch` text into one action per file. A move is two: the file leaves, and it arrives. */
export function parsePatch(patch: string, cwd: string): GuardContext[] {
  const sections: Section[] = [];
  for (const line of patch.split("\n")) {
    // The patch tool forgives space around a header, so a padded one must be judged too.
    const [, verb, file] = HEADER.exec(line.trim()) ?? [];
    const current = sections.at(-1);
    if (verb && file) {
      if (verb === "Move to" && current) current.movedTo = file.trim();
      else sections.push({ verb, file: file.trim(), added: [], removed: [], hunks: [] });
      continue;
    }
    if (line.trim() !== "*** End Patch") current?.hunks.push(line);
    if (line.startsWith("+")) current?.added.push(line.slice(1));
    else if (line.startsWith("-")) current?.removed.push(line.slice(1));
  }
  if (sections.length === 0)
    throw unreadable('its patch has no "*** Add File:", "*** Update File:" or "*** Delete File:" line');
  return sections.flatMap((section) => toActions(section, cwd));
}

function toActions({ verb, file, movedTo, added, removed, hunks }: Section, cwd: string): GuardContext[] {
  if (verb === "Add File")
    return [{ tool: "Write", filePath: file, content: added.map((line) => `${line}\n`).join(""), cwd }];
  const leaves = { tool: "Edit", filePath: file, content: "", isDelete: true, cwd };
  if (verb === "Delete File") return [leaves];
  const edit = {
    tool: "Edit",
    filePath: movedTo ?? file,
    content: added.join("\n"),
    oldString: removed.join("\n"),
    hunks: hunks.join("\n"),
    cwd,
  };
  return movedTo === undefined ? [edit] : [leaves, { ...edit, movedFrom: file }];
}
