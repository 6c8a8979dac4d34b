// Written lessons' triggers, made ready to match.
import { commonToolNames } from "@checkrein/adapters-core";
import { groupBy } from "@checkrein/contracts";
import { ARCHIVE_FILE } from "../layout.js";
import { findDuplicates } from "../written/duplicates.js";
import { readWrittenLessons, writtenId } from "../written/files.js";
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
  globs?: string[];
  keywords?: string[];
  isAny?: true;
  error?: string;
}

export type Moment = "call" | "failure";

const LONGEST_LESSON = 280;

/** Newest first. Each comes with its clues: texts of which a call or a message must hold one to match it. */
export function compileTriggers(root: string, moment: Moment): { trigger: Trigger; clues: string[] }[] {
  const lessons = withoutArchivedTwins(readWrittenLessons(root).filter(({ triggers }) => canFire(triggers)));
  return lessons
    .map(toTrigger)
    .map((trigger) => ({ trigger, clues: cluesTo(trigger, moment) }))
    .filter(({ clues }) => clues.length > 0);
}

function cluesTo({ tools, globs, keywords, isAny, error }: Trigger, moment: Moment): string[] {
  if (moment === "failure") return error === undefined || syntaxFaultIn(error) ? [] : needlesOf(error);
  const byKey = [keywords, globs?.map(literalOf), tools].filter((clues) => clues !== undefined);
  return [...new Set(isAny ? byKey.flat() : byKey[0])];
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

function toTrigger(lesson: WrittenLesson): Trigger {
  const { tool, path, keyword, error, match } = lesson.triggers;
  return {
    id: writtenId(lesson),
    text: shorten(lesson.text, LONGEST_LESSON),
    tools: tool && [
      ...new Set(tool.flatMap((name) => [name, ...commonToolNames(name)]).map((name) => name.toLowerCase())),
    ],
    globs: path?.flatMap(expandGlob),
    keywords: keyword?.map((word) => word.normalize("NFC")),
    isAny: match === "any" || undefined,
    error: error?.normalize("NFC"),
  };
}
