// Before 1.0, a loop and a campaign had a file each.
import { CheckreinError, WORK_FILE, WORK_PROMPT_FILE, count, isRecord } from "@checkrein/contracts";
import type { SourceFile } from "@checkrein/contracts/schema";
import { parseWorkFile, type WorkMode } from "@checkrein/work-file";
import { damageIn, outlineOf } from "@checkrein/work-file/markdown";
import { parse } from "jsonc-parser";
import { lineEndOf, type Draft } from "../draft.js";
import { OLD_WORK_FILES, isOldWorkFile, usesFluxpoint } from "../layouts.js";
import { corrupt, type OldProject } from "../old-project.js";
import { omit, type Importer, type Move } from "../step.js";
import { gistOf, readDocument } from "../work/document.js";
import { lackingIn, mergeInto, reopenedSince, ticksIn, withTodaysTables } from "../work/merge.js";

const OLD_PROMPT = "LOOP_PROMPT.md";

export const workFiles: Importer[] = Object.entries(OLD_WORK_FILES).map(([name, mode]) => (old) => {
  const source = isOldWorkFile(old, name) ? old.read(name) : undefined;
  if (!source) return [];
  const move = workMove(old, source, mode);
  const isProse = mode === "graph" && !parseWorkFile(source.text)?.campaign;
  const why =
    "Its campaign is prose, which is kept under a MIGRATION comment. It runs once you write a graph-ir block for it.";
  return isProse ? [move, omit(name, why)] : [move];
});

export const oldColumns: Importer = (old) => {
  const lacking = (text = ""): string[] =>
    readDocument(text).tables.flatMap(({ isOld, start }) => (isOld ? `today's columns on line ${start + 1}` : []));
  if (lacking(old.peek(WORK_FILE)).length === 0 || !usesFluxpoint(old)) return [];
  return [
    {
      kind: "move",
      from: WORK_FILE,
      to: WORK_FILE,
      what: "its Evidence rows, in today's columns",
      keepsSource: true,
      carry(draft) {
        edit(draft, WORK_FILE, (text = "") => withTodaysTables(text));
      },
      lacking: (draft) => lacking(draft.read(WORK_FILE)),
    },
  ];
};

export const loopPrompt: Importer = (old) => {
  const source = usesFluxpoint(old) ? old.read(OLD_PROMPT) : undefined;
  if (!source) return [];
  const text = source.text.replace(/\b(?:LOOP|GRAPH)\.md\b/g, WORK_FILE).replaceAll(OLD_PROMPT, WORK_PROMPT_FILE);
  const isIn = (prompt: string | undefined): boolean =>
    prompt !== undefined && gistOf(prompt.split("\n")).includes(gistOf(text.split("\n")));
  if (old.has(WORK_PROMPT_FILE) && !isIn(old.peek(WORK_PROMPT_FILE)))
    return [
      omit(OLD_PROMPT, `The project has a ${WORK_PROMPT_FILE} already. Copy over what you need, and delete this.`),
    ];
  return [
    {
      kind: "move",
      from: OLD_PROMPT,
      to: WORK_PROMPT_FILE,
      what: "the loop's prompt",
      carry(draft) {
        draft.write(WORK_PROMPT_FILE, text);
      },
      lacking: (draft) => (isIn(draft.read(WORK_PROMPT_FILE)) ? [] : ["the prompt"]),
    },
  ];
};

function workMove(project: OldProject, { name, text }: SourceFile, usualMode: WorkMode): Move {
  refuseDamage({ name, text });
  const { goal, status, campaign, mode: inferred } = parseWorkFile(text) ?? {};
  const old = { name, goal, status, mode: campaign && inferred ? inferred : usualMode, document: readDocument(text) };
  // A work file holds one campaign.
  const [ours, theirs] = [campaignIn(project.peek(WORK_FILE)), campaignIn(text)];
  const to = ours !== undefined && theirs !== undefined && ours !== theirs ? `WORK.${usualMode}.md` : WORK_FILE;
  const rows = old.document.tables.flatMap((table) => table.rows);
  return {
    kind: "move",
    from: name,
    to,
    what: `${count(old.document.sections.length - 1, "section")} and ${count(rows.length, "row")}`,
    carry(draft) {
      edit(draft, to, (present) => {
        if (present !== undefined) requireWorkFile({ name: to, text: present }, name);
        return mergeInto(present, old);
      });
    },
    lacking(draft) {
      const result = draft.read(to);
      return result === undefined ? ["the whole file"] : lackingIn(result, old);
    },
    watch: {
      marks: ticksIn(old.document),
      lostSince: (earlier, draft) => reopenedSince(earlier, draft.read(to) ?? "", old),
    },
  };
}

function edit(draft: Draft, file: string, change: (text: string | undefined) => string): void {
  const text = draft.read(file);
  draft.write(file, change(text?.replaceAll("\r\n", "\n")).replaceAll("\n", lineEndOf(text)));
}

function campaignIn(text = ""): unknown {
  const ir: unknown = parse(parseWorkFile(text)?.campaign?.text ?? "");
  return isRecord(ir) ? ir.campaign : undefined;
}

function refuseDamage({ name, text }: SourceFile): void {
  const [damage] = damageIn(outlineOf(text), true);
  if (damage) throw corrupt(name, damage.line, damage.message);
}

function requireWorkFile(file: SourceFile, source: string): void {
  refuseDamage(file);
  if (parseWorkFile(file.text)) return;
  const message = `${file.name} is not a work file, and ${source} needs its place. Rename it, and run this again.`;
  throw new CheckreinError("CHECKREIN_BAD_FILE", message);
}
