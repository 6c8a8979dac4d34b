// A ticked line of the Definition of Done that cites obligations is true only while they stand.
import fs from "node:fs";
import path from "node:path";
import { WORK_FILE_NAMES, nearest, type Finding, type RatchetContext } from "@checkrein/contracts";
import { acceptCommand } from "../core/loosened.js";
import { enforcedIn, type Baseline } from "./baseline.js";
import { fatesOf, isLoss } from "./compare.js";
import { censusOf, findById, parseId, type Obligation } from "./obligations.js";

interface Citation {
  id: string;
  /** The file that the id names. */
  source: string;
  /** The work file, and the line in it. */
  file: string;
  line: number;
}

export async function citationsIn({ root }: RatchetContext): Promise<Citation[]> {
  if (!WORK_FILE_NAMES.some((name) => fs.existsSync(path.join(root, name)))) return [];
  const { readWorkFile } = await import("@checkrein/work-file");
  const work = readWorkFile(root);
  if (!work) return [];
  return work.definitionOfDone.flatMap(({ isMet, proof = "", line }) =>
    (isMet ? wordsOf(proof) : []).flatMap((id) => {
      const source = parseId(id)?.file;
      return source === undefined ? [] : { id, source, file: work.name, line };
    }),
  );
}

/** Without the Markdown and the punctuation around them. Backticks keep together an id whose path has a space. */
function wordsOf(tail: string): string[] {
  const words = tail.match(/`\w+:[^:`]+:[^\s,;`]+`|[^\s,;]+/g) ?? [];
  return words.map((word) =>
    word
      .replace(/^[(`*"]+|[)`*".]+$/g, "")
      .replace(/@[\da-f]{16}$/, "")
      .replaceAll("\\_", "_"),
  );
}

export async function checkCitations(
  citations: readonly Citation[],
  baseline: Baseline | undefined,
  context: RatchetContext,
): Promise<Finding[]> {
  if (citations.length === 0) return [];
  const cited = new Set(citations.map(({ source }) => source));
  const { obligations, unparsed } = await censusOf(
    (await context.list()).filter((file) => cited.has(file)),
    context,
  );
  const recorded = baseline ? enforcedIn(baseline).filter(({ file }) => cited.has(file)) : [];
  const fates = fatesOf(recorded, obligations);

  return citations.flatMap(({ id, source, file, line }): Finding | [] => {
    const about = { id: `dod:${file}:${id}`, file, line };
    // An id that a namesake has since qualified still means the statement that it was recorded for.
    const now = findById(obligations, id) ?? fates.find(({ old, now }) => old.id === id && now?.file === source)?.now;
    if (!now) {
      const state = unparsed.includes(source) ? "whose file does not parse" : "which does not exist";
      const fix = `State it, correct the id or untick the line. ${hintFor(id, obligations)}`;
      return {
        ...about,
        category: "spec.dod_missing",
        status: "red",
        message: `This ticked line cites ${id}, ${state}.`,
        fix,
      };
    }
    const fate = fates.find((each) => each.now === now);
    if (fate && isLoss(fate)) {
      const message = `This ticked line cites ${id}, which has changed since it was recorded.`;
      const fix = "Restore the statement, or untick the line until the new wording is in the baseline.";
      const accept = acceptCommand("spec");
      return { ...about, category: "spec.dod_changed", status: "red", message, fix, accept, isUnrecorded: true };
    }
    const isNews = context.scope === "project" || context.change.files.some((changed) => changed.path === source);
    const message = `${id} is not in the baseline yet. \`checkrein ratchet baseline spec\` records it.`;
    return fate || !isNews ? [] : { ...about, category: "spec.dod_unrecorded", status: "note", message };
  });
}

export function hintFor(id: string, obligations: readonly Obligation[]): string {
  const near = obligations.filter(({ file }) => file === parseId(id)?.file).map((each) => each.id);
  const likely = nearest(id, near);
  return likely ? `The nearest id is ${likely}` : "`checkrein ratchet scan spec` lists the ids.";
}
