// The triggers, made ready to match. Every tool call reads them, so they are kept until a lessons file changes.
import { commonToolNames } from "@checkrein/adapters-core";
import type { RecordFormat, Records } from "@checkrein/contracts";
import { tolerateFileErrors } from "@checkrein/workspace";
import { groupBy } from "../collections.js";
import { ARCHIVE_FILE } from "../layout.js";
import { findDuplicates } from "../written/duplicates.js";
import { readWrittenLessons, writtenId, writtenState } from "../written/files.js";
import type { WrittenLesson } from "../written/parse.js";
import { shorten } from "../written/rule.js";
import { canFire } from "../written/tag.js";
import { expandGlob, literalOf } from "./globs.js";
import { needlesOf, syntaxFaultIn } from "./patterns.js";

export interface Trigger {
  id: string;
  /** The lesson, as the agent is told it. */
  text: string;
  /** In lower case. */
  tools?: string[];
  /** Each plain glob, with the text that a path must hold to match it. */
  globs?: [glob: string, literal: string][];
  keywords?: string[];
  isAny?: true;
  error?: { pattern: string; needles: string[] };
}

export type Moment = "call" | "failure";

interface Table {
  state: string;
  triggers: Trigger[];
}

const LONGEST_LESSON = 280;

/** Checked by hand, and only at the top: this is the hook's own cache, and every call reads it. */
const tableFormat: RecordFormat<Table> = {
  version: 1,
  parse(data) {
    const { state, triggers } = data as { state?: unknown; triggers?: Trigger[] };
    return typeof state === "string" && Array.isArray(triggers) ? { state, triggers } : undefined;
  },
};

/** Newest first. */
export function loadTriggers(root: string, moment: Moment, cache: Records): Trigger[] {
  const state = writtenState(root);
  if (state === "") return [];
  // With the version in its name, two releases can share a project.
  const name = `lesson-triggers-${tableFormat.version}-${moment}`;
  const kept = tolerateFileErrors(() => cache.read(name, tableFormat));
  if (kept?.state === state) return kept.triggers;

  const triggers = withoutArchivedTwins(readWrittenLessons(root).filter((lesson) => canFire(lesson.triggers)))
    .map((lesson) => toTrigger(lesson, moment))
    .filter(({ tools, globs, keywords, error }) => (moment === "failure" ? error : (tools ?? globs ?? keywords)));
  tolerateFileErrors(() => {
    cache.write(name, tableFormat, { state, triggers });
  });
  return triggers;
}

/** An archived duplicate would otherwise be offered as soon as the lesson that replaced it was resting. */
function withoutArchivedTwins(lessons: readonly WrittenLesson[]): readonly WrittenLesson[] {
  if (!lessons.some(({ file }) => file === ARCHIVE_FILE)) return lessons;
  const alike = groupBy(lessons, ({ triggers: { tool, path, keyword, error } }) =>
    JSON.stringify([tool, path, keyword, error]),
  );
  const twins = new Set(
    [...alike.values()].flatMap((group) => (group.length > 1 ? [...findDuplicates(group).keys()] : [])),
  );
  return lessons.filter((lesson) => lesson.file !== ARCHIVE_FILE || !twins.has(lesson));
}

function toTrigger(lesson: WrittenLesson, moment: Moment): Trigger {
  const { tool, path, keyword, error, match } = lesson.triggers;
  const isUsable = moment === "failure" && error !== undefined && !syntaxFaultIn(error);
  return {
    id: writtenId(lesson),
    text: shorten(lesson.text, LONGEST_LESSON),
    tools: tool && [
      ...new Set(tool.flatMap((name) => [name, ...commonToolNames(name)]).map((name) => name.toLowerCase())),
    ],
    globs: path?.flatMap(expandGlob).map((glob) => [glob, literalOf(glob)]),
    keywords: keyword?.map((word) => word.normalize("NFC")),
    isAny: match === "any" || undefined,
    error: isUsable ? { pattern: error.normalize("NFC"), needles: needlesOf(error) } : undefined,
  };
}
