import { CONFIG_FILE, LESSONS_FILE, badUsage, clip, count } from "@checkrein/contracts";
import {
  ARCHIVE_FILE,
  addLesson,
  buildIndex,
  curateLessons,
  formatTag,
  indexState,
  lintLessons,
  loadLessons,
  memoryStats,
  readFiledLessons,
  readWrittenLessons,
} from "@checkrein/memory";
import type { MemoryStats, WrittenLesson } from "@checkrein/memory";
import { memorySettings } from "../memory-settings.js";
import { projectRoot } from "../project.js";
import { oneLine, paint, printJson } from "../terminal.js";

interface Flags {
  json?: boolean;
}

interface AddFlags extends Flags {
  tool?: string[];
  path?: string[];
  keyword?: string[];
  match?: "all" | "any";
  error?: string[];
  class?: string;
}

export async function add(text: string, flags: AddFlags): Promise<number> {
  const root = projectRoot();
  const [tool, path, keyword] = (["tool", "path", "keyword"] as const).map((key) =>
    flags[key]?.flatMap((list) => itemsIn(list, key)),
  );
  const triggers = { tool, path, keyword, error: flags.error?.join("|"), match: flags.match, class: flags.class };
  const empty = Object.entries(triggers).find(([, value]) => value?.length === 0);
  if (empty) throw badUsage(`--${empty[0]} needs a value. The lesson was not added.`);

  const { lesson, isNew } = await addLesson(root, { text, ...triggers });
  const own = (await lintLessons(root, { only: lesson })).problems.map(({ message }) => message);
  if (flags.json) printJson({ lesson, isNew, warnings: own });
  else console.log(`${isNew ? "Added to" : "Already in"} ${LESSONS_FILE}:\n${describe(lesson)}`);
  if (!flags.json) for (const message of own) console.error(oneLine(message));
  return 0;
}

/** A comma before a space is prose in a keyword, and one in braces is a glob's own. The only escape is `\,`. */
function itemsIn(list: string, flag: "tool" | "path" | "keyword"): string[] {
  const separator = flag === "keyword" ? /(?<!\\),(?! )/ : /(?<!\\), *(?![^{]*\})/;
  return list
    .split(separator)
    .map((item) => item.replaceAll("\\,", ","))
    .filter(Boolean);
}

export function list({ tag: tags, all, json }: Flags & { tag?: string[]; all?: boolean }): number {
  const root = projectRoot();
  const written = tags ? [] : readWrittenLessons(root).filter(({ file }) => all ?? file !== ARCHIVE_FILE);
  const filed = readFiledLessons(root)
    .map(({ latest }) => latest)
    .filter(({ tag, status }) => (tags?.includes(tag) ?? true) && (all ?? status !== "superseded"));
  if (json) {
    printJson({ written, filed });
    return 0;
  }
  const rows = filed.map(({ tag, dedupeKey, status, claim, establishedWhen }) => {
    const labels = [establishedWhen?.slice(0, 10), status].filter(Boolean).join(", ");
    return `- [${clip(labels, 40)}] ${clip(claim, Infinity)}\n  ${paint("dim", clip(`${tag}|${dedupeKey}`, Infinity))}`;
  });
  const none = tags
    ? "No lesson is filed under that tag."
    : 'There is no lesson yet. `checkrein memory add "<text>"` writes one.';
  console.log([...written.map(describe), ...rows].join("\n") || none);
  return 0;
}

function describe({ stamp, text, triggers, file }: WrittenLesson): string {
  const notes = [formatTag(triggers), file === ARCHIVE_FILE && "(archived)"].filter(Boolean).join(" ");
  return `- ${stamp ? `[${stamp.text}] ` : ""}${text}${notes && `\n  ${paint("dim", oneLine(notes))}`}`;
}

export async function lint({ json }: Flags): Promise<number> {
  const { lessons, problems } = await lintLessons(projectRoot());
  const lines = problems.map(({ file, line, message }) => `${file}:${line}: ${oneLine(message)}`);
  if (json) printJson({ lessons, problems });
  else console.log([...lines, `${count(lessons, "lesson")}, ${count(problems.length, "problem")}.`].join("\n"));
  return Number(problems.length > 0);
}

export async function curate({ dryRun = false, json }: Flags & { dryRun?: boolean }): Promise<number> {
  const curation = await curateLessons(projectRoot(), { dryRun });
  if (json) {
    printJson({ dryRun, ...curation });
    return 0;
  }
  const { duplicates, overflow, possiblyStale } = curation;
  const brief = ({ stamp, text }: WrittenLesson): string => `[${stamp?.text ?? "undated"}] ${clip(text, 90)}`;
  const moved = duplicates.length + overflow.length;
  const lines = [
    ...duplicates.map(({ archived, kept }) => `duplicate  ${brief(archived)}\n       of  ${brief(kept)}`),
    ...overflow.map((lesson) => `oldest     ${brief(lesson)}`),
    ...possiblyStale.map((lesson) => `Possibly stale, as its files are gone, and left in place: ${brief(lesson)}`),
    moved > 0
      ? `${dryRun ? "Would move" : "Moved"} ${count(moved, "lesson")} to ${ARCHIVE_FILE}.`
      : "There is nothing to move.",
  ];
  console.log(lines.join("\n"));
  return 0;
}

export function load({ tag }: { tag?: string[] }): number {
  console.log(JSON.stringify(loadLessons(projectRoot(), tag), null, 2));
  return 0;
}

export async function build({ verify, embed, json }: Flags & { verify?: boolean; embed?: boolean }): Promise<number> {
  const root = projectRoot();
  if (verify) {
    const state = indexState(root);
    if (json) printJson({ state });
    else console.log(`The index is ${state}.${state === "current" ? "" : " `checkrein memory build` builds it."}`);
    return Number(state !== "current");
  }
  const { embedder } = await memorySettings(root);
  if (embed && (embedder?.provider ?? "none") === "none") {
    const example = '"memory": { "embedder": { "provider": "voyage" } }';
    throw badUsage(`--embed needs an embedder in ${CONFIG_FILE}, as in ${example}.`);
  }
  const onProgress = (step: string): void => {
    console.error(step);
  };
  const built = await (embed ? buildIndex(root, { embedder, onProgress }) : memoryStats(root, { embedder }));
  show(built, json);
  return Number(embed === true && built.embedding?.waiting !== 0);
}

export async function stats({ json }: Flags): Promise<number> {
  const root = projectRoot();
  show(await memoryStats(root, await memorySettings(root)), json);
  return 0;
}

function show(report: MemoryStats, json: boolean | undefined): void {
  if (json) {
    printJson(report);
    return;
  }
  const { counts, terms, links, embedding, notices } = report;
  const kinds = [
    count(counts.written, "written lesson"),
    count(counts.filed, "filed lesson"),
    count(counts.decision, "decision"),
    count(counts.counterexample, "counterexample"),
    count(counts.runs, "run"),
  ];
  console.log(`Indexed: ${kinds.join(", ")}. ${count(terms, "term")}, ${count(links, "link")}.`);
  console.log(
    embedding
      ? `Embedder: ${embedding.provider}, ${oneLine(embedding.model)}, ${embedding.dimensions} dimensions. ${embedding.embedded} embedded, ${embedding.waiting} waiting.`
      : "Embedder: none.",
  );
  for (const notice of notices) console.error(oneLine(notice));
}
