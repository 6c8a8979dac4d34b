import path from "node:path";
import { matcherFor } from "@checkrein/contracts/globs";
import type { RefMeta } from "@checkrein/contracts/workflow";
import { splitList } from "./frontmatter.js";

export interface ScoredRef {
  meta: RefMeta;
  score: number;
}

export interface Route {
  required: ScoredRef[];
  optional: ScoredRef[];
  /** The `SKILL.md` that stands for the references. Empty if they belong to no skill. */
  skillPath: string;
}

const POINTS = { glob: 10, fragment: 5, keyword: 1 };
const REQUIRED = 2;
const ROUTED = 4;
const RESERVED_LEVELS = ["principle", "template"];

/** The references that match at all, best first. */
export function scoreReferences(refs: readonly RefMeta[], filePath: string, content: string): ScoredRef[] {
  const file = `/${filePath.replaceAll("\\", "/").replace(/^\//, "")}`;
  const text = `${file}\n${content}`.toLowerCase();
  // Many references share a glob or a keyword, and compiling or searching for one is the costly part.
  const fits = remembering(
    (glob) => couldMatch(glob, file) && matcherFor([`**/${glob.replace(/^\.?\//, "")}`])(file.slice(1)),
  );
  const isMentioned = remembering((keyword) => text.includes(keyword.toLowerCase()));
  const scoreOf = ({ appliesTo, triggerOnEdit, keywords }: RefMeta): number =>
    (splitList(appliesTo).some(fits) ? POINTS.glob : 0) +
    (splitList(triggerOnEdit).some((fragment) => file.includes(fragment)) ? POINTS.fragment : 0) +
    splitList(keywords).filter(isMentioned).length * POINTS.keyword;
  return refs
    .map((meta) => ({ meta, score: scoreOf(meta) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score);
}

/** What to read before writing a file, or null if no reference matches it. */
export function routeReferences(
  refs: readonly RefMeta[],
  filePath: string,
  content: string,
  skillPath?: string,
): Route | null {
  const scored = scoreReferences(refs, filePath, content);
  const [best] = scored;
  if (!best) return null;
  const reserved = RESERVED_LEVELS.flatMap((level) => scored.find(({ meta }) => meta.level === level) ?? []);
  const chosen = [...new Set([...scored.slice(0, REQUIRED), ...reserved, ...scored])].slice(0, ROUTED);
  const ranked = scored.filter((ref) => chosen.includes(ref));
  return {
    required: ranked.slice(0, REQUIRED),
    optional: ranked.slice(REQUIRED),
    skillPath: skillPath ?? skillFileOf(best.meta.filePath) ?? "",
  };
}

/** The `SKILL.md` beside the `references` folder that holds a reference. */
export function skillFileOf(reference: string): string | undefined {
  const [, skill] = /^(.*)[\\/]references[\\/]/.exec(reference) ?? [];
  return skill === undefined ? undefined : path.join(skill, "SKILL.md");
}

/** Rules most globs out by their plain steps, with none compiled. */
function couldMatch(glob: string, file: string): boolean {
  return /[{([!\\]/.test(glob) || glob.split(/[*?/]/).every((part) => file.includes(part));
}

function remembering(test: (text: string) => boolean): (text: string) => boolean {
  const answers = new Map<string, boolean>();
  return (text) => answers.get(text) ?? answers.set(text, test(text)).get(text) === true;
}
