import { CheckreinError, LESSONS_FILE } from "@checkrein/contracts";
import { toClassKey } from "../class-key.js";
import { endLine } from "../line-ends.js";
import { faultInPattern } from "../triggers/patterns.js";
import { toProjectGlob } from "../triggers/project-glob.js";
import { inert } from "../wording.js";
import { openDraft, whileLocked } from "./edit.js";
import { VERSION_MARK, parseLessons, placeLessons, type WrittenLesson } from "./parse.js";
import { formatStamp, readStamp } from "./stamp.js";
import { formatTag, type Triggers } from "./tag.js";

export interface NewLesson extends Triggers {
  /** "What happened → what to do". */
  text: string;
}

export interface AddedLesson {
  lesson: WrittenLesson;
  /** False if the file already had this very lesson, under this very stamp. */
  isNew: boolean;
}

const PREAMBLE = `${VERSION_MARK}

# Lessons

One bullet for each, newest first: what happened → what to do. \`checkrein memory add\` writes one.
`;

/** Stamps a lesson and puts it first in the lessons file, which it makes if need be. No other byte changes. */
export async function addLesson(
  root: string,
  given: NewLesson,
  { now = Date.now() }: { now?: number } = {},
): Promise<AddedLesson> {
  const lines = linesFor({ ...given, path: given.path?.map((glob) => insideProject(root, glob)) }, now);
  const [wanted] = parseLessons(lines.join("\n")).lessons;
  return whileLocked(root, () => {
    const { text = PREAMBLE, eol, save } = openDraft(root, LESSONS_FILE);
    const { placed } = placeLessons(text);
    const twin = placed.find(({ lesson }) => isSame(lesson, wanted));
    if (twin) return { lesson: twin.lesson, isNew: false };

    const at = placed[0]?.start ?? text.length;
    const above = placed[0] ? text.slice(0, at) : endLine(text, eol).replace(/(?<=\S[^\S\r\n]*(?:\r\n|\r|\n))$/, eol);
    const indent = /^[ \t]*/.exec(text.slice(at))?.[0] ?? "";
    const after = above + lines.map((line) => indent + line + eol).join("") + text.slice(at);
    const [lesson, ...others] = parseLessons(after).lessons;
    if (!lesson || !isSame(lesson, wanted) || others.length !== placed.length)
      throw bad(
        `${LESSONS_FILE} would not read back as it should. \`checkrein memory lint\` names what to mend first.`,
      );
    return save(after) ? { lesson, isNew: true } : undefined;
  });
}

function insideProject(root: string, glob: string): string {
  const inside = toProjectGlob(root, glob);
  if (inside !== undefined) return inside;
  throw bad(`The path "${inert(glob)}" is outside the project. Give it from the project's root, as in "db/**".`);
}

function linesFor({ text, ...triggers }: NewLesson, now: number): string[] {
  // People paste a whole bullet.
  const flat = inert(text).replace(/^[-*] /, "");
  const tag = formatTag(triggers);
  const lines = [`- ${readStamp(flat).stamp ? "" : `[${formatStamp(now)}] `}${flat}`, ...(tag ? [`  ${tag}`] : [])];
  const { lessons, problems } = parseLessons(lines.join("\n"));
  // The given expression comes first, as one that ends in a backslash reads back as another.
  const { error, class: name } = { ...lessons[0]?.triggers, ...(triggers.error && { error: triggers.error }) };

  if (flat === "") throw bad('Give its text, as in "The date tests assume UTC → run them with TZ=UTC".');
  if (tag && /[\x00-\x1f\x85\u2028\u2029]/.test(tag))
    throw bad("A trigger must be on one line, with no control character.");
  const fault = (error && faultInPattern(error)) ?? problems[0]?.message;
  if (fault) throw bad(fault);
  if (name !== undefined && !toClassKey(name)) throw bad(`The class "${name}" needs a letter or a digit.`);
  return lines;
}

function isSame(a: WrittenLesson, b: WrittenLesson | undefined): boolean {
  return a.text === b?.text && a.stamp?.text === b.stamp?.text && formatTag(a.triggers) === formatTag(b.triggers);
}

function bad(problem: string): CheckreinError {
  return new CheckreinError("CHECKREIN_BAD_LESSON", `The lesson was not added. ${problem}`);
}
