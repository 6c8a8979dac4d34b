import path from "node:path";
import { DAY_MS, nearest } from "@checkrein/contracts";
import { commonToolNames } from "@checkrein/adapters-core";
import { readExactFile } from "@checkrein/workspace";
import { existsInside } from "../cited-paths.js";
import { toClassKey } from "../class-key.js";
import { listFiles } from "../project-files.js";
import { someFileMatches } from "../triggers/globs.js";
import { faultInPattern } from "../triggers/patterns.js";
import { ARCHIVE_FILE, LARGEST_STORE_MIB } from "../layout.js";
import { WRITTEN_FILES } from "./files.js";
import { parseLessons, type LessonProblem, type WrittenLesson } from "./parse.js";

const USUAL_TOOLS = ["Bash", "Edit", "Write", "Read", "Grep", "Glob", "WebFetch", "WebSearch"];
const KEY = "(?:tool|path|keyword|error|class)s?:";
/** A tag with other brackets or none, or with its first word misspelt, or with no colon. */
const MISWRITTEN_TAGS = [
  new RegExp(String.raw`(?:(?<!\[ ?)\btriggers?:|[({<] ?triggers?|\[(?!triggers? )tr[ig]\w+) ${KEY}\S`, "i"),
  new RegExp(String.raw`(?<!\[ ?)\bTRIGGERS? ${KEY}\S`),
  /\[triggers (?:tool|path|keyword) \w/i,
];
/** Keys after a mere bracket, or after "triggers" as a verb. Prose has those too, as in `[tool:pytest]`. */
const LOOSE_KEYS = new RegExp(
  String.raw`(?:\[|(?<!\[ ?)\btriggers? )(?<key>${KEY})(?<value>"[^"]{1,200}"|[^\s\]]{1,200})(?<sequel> (?:${KEY}|match:)|\]\.?$)?`,
  "gi",
);

/** Names all in the lessons file and its archive that does not work as its writer meant it to, or `only` one lesson's faults. */
export async function lintLessons(
  root: string,
  { only, now = Date.now() }: { only?: WrittenLesson; now?: number } = {},
): Promise<{ lessons: number; problems: LessonProblem[] }> {
  const parsed = only
    ? [{ lessons: [only], problems: [] }]
    : WRITTEN_FILES.map((file) => parseLessons(readExactFile(path.join(root, file), LARGEST_STORE_MIB) ?? "", file));
  const hasGlobs = parsed.some(({ lessons }) => lessons.some(({ triggers }) => triggers.path));
  const files = hasGlobs ? await listFiles(root) : undefined;
  const isMatched = (glob: string): boolean =>
    !files || existsInside(root, glob) || someFileMatches(glob, files) || isInUnlistedFolder(glob, root, files);

  const problems = parsed.flatMap(({ lessons, problems: misread }) => {
    const found = lessons.flatMap((lesson) => {
      const { file, line } = lesson;
      // An archived lesson may well have outlived its files.
      const faults = faultsOf(lesson, file === ARCHIVE_FILE ? () => true : isMatched, now);
      return faults.map((message) => ({ file, line, message }));
    });
    return [...misread, ...found].sort((a, b) => a.line - b.line);
  });
  return { lessons: parsed.reduce((sum, { lessons }) => sum + lessons.length, 0), problems };
}

/** Git lists nothing in a folder that it ignores, and `dist/**` is a fair thing to warn about. */
function isInUnlistedFolder(glob: string, root: string, files: readonly string[]): boolean {
  const folder = /^(?:\.?\/)?([^*?{]+\/)/.exec(glob)?.[1];
  return folder !== undefined && existsInside(root, folder) && !files.some((file) => file.startsWith(folder));
}

function faultsOf(
  { text, stamp, triggers }: WrittenLesson,
  isMatched: (glob: string) => boolean,
  now: number,
): string[] {
  const { tool = [], path = [], keyword, error, match, class: name } = triggers;
  const isShellOnly = tool.length > 0 && tool.every((one) => commonToolNames(one).includes("Bash"));
  const faults = [
    hasMiswrittenTag(text.replace(/`[^`]*`/g, "")) &&
      "These triggers are not in a tag, so they do not count. Write one, as in [TRIGGERS tool:Edit].",
    error !== undefined && faultInPattern(error),
    /^\/.+\/[gimsu]{1,3}$|^\/[^/]* [^/]*\/$/.test(error ?? "") &&
      'The slashes round "error" are looked for in the message too. Take them out, with any flags.',
    isShellOnly &&
      path.length > 0 &&
      match !== "any" &&
      '"path" never matches a shell command. Use "keyword" for a file that the command names.',
    match !== undefined &&
      tool.length + path.length === 0 &&
      !keyword &&
      '"match" does nothing without "tool", "path" or "keyword". Add one, or take it out.',
    ...path.map((glob) => !isMatched(glob) && `"${glob}" matches no file. Correct it, or take it out.`),
    ...tool.map(misspeltTool),
    name !== undefined && !toClassKey(name) && `The class "${name}" needs a letter or a digit.`,
    stamp &&
      stamp.at > now + DAY_MS &&
      `${stamp.text} is in the future, so this stays the newest lesson. Correct the date.`,
    text.includes("\ufffd") && "This has a character that is not UTF-8. Save the file as UTF-8, and type it again.",
  ];
  return faults.filter((fault) => typeof fault === "string");
}

function hasMiswrittenTag(prose: string): boolean {
  if (MISWRITTEN_TAGS.some((shape) => shape.test(prose))) return true;
  return [...prose.matchAll(LOOSE_KEYS)].some(({ groups: { key = "", value = "", sequel } = {} }) => {
    if (sequel?.startsWith(" ")) return true;
    return /^tool/i.test(key) ? value.split(",").some(isKnownTool) : sequel !== undefined;
  });
}

function isKnownTool(name: string): boolean {
  return USUAL_TOOLS.includes(name) || name.startsWith("mcp__") || commonToolNames(name).length > 0;
}

/** Hosts and MCP servers have tools of every name, so only a near miss is a fault. */
function misspeltTool(name: string): string | undefined {
  const meant = nearest(name, USUAL_TOOLS) ?? "";
  const [typed, right] = [name.toLowerCase(), meant.toLowerCase()];
  if (typed === right || commonToolNames(name).length > 0) return undefined;
  if (name.includes("*")) return `"${name}" never matches, as a tool's name must be exact. List each name.`;
  if (/[\s|;+()]/.test(name)) return `"${name}" is no tool's name. Put commas between names, as in tool:Edit,Write.`;
  const strays = Array.from(typed).filter((letter) => !right.includes(letter)).length;
  const isNear = Math.abs(typed.length - right.length) <= 1 && strays <= 1 && typed.startsWith(right.charAt(0));
  return isNear ? `No known tool is called "${name}". Did you mean "${meant}"?` : undefined;
}
