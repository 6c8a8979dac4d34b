// The old counts are per line and the old hashes come from other parsers, so neither compares with ours. Measuring today's
// tree would forgive whatever got weaker since, so it is measured at the commit that last changed the old baseline.
import { CONFIG_FILE, WORK_FILE, count, type Ratchet } from "@checkrein/contracts";
import { parseConfig } from "@checkrein/contracts/config";
import { parseJsonc } from "@checkrein/contracts/schema";
import { inspectProject, withSnapshots } from "@checkrein/done-gate";
import { formatBaseline, proofRatchet, ratchetContext, seamsRatchet, specRatchet } from "@checkrein/ratchets";
import { parseWorkFile } from "@checkrein/work-file";
import { git, withTempFolder } from "@checkrein/workspace";
import * as z from "zod/mini";
import type { Draft } from "./draft.js";
import type { OldProject } from "./old-project.js";
import type { Task } from "./step.js";

interface Remeasurement<Baseline> {
  ratchet: Ratchet;
  what: string;
  schema: z.ZodMiniType<Baseline>;
  /** Of the measurement then and the one today, the baseline to keep, and its figures beside the old ones. */
  combine(then: Baseline, today: Baseline, draft: Draft): { baseline: object; figures: string };
  lacking(baseline: Baseline, draft: Draft): string[];
}

export function remeasureHatches(old: OldProject, from: string, counts: Record<string, number>): Task {
  return remeasure(old, from, occurrences(proofRatchet, "the escape hatches", counts));
}

export function remeasureSeams(old: OldProject, from: string, counts: Record<string, number | undefined>): Task {
  const categories = Object.entries(counts).map(([kind, amount = 0]) => [`seam.${kind}`, amount] as const);
  return remeasure(old, from, occurrences(seamsRatchet, "the module mocks", Object.fromEntries(categories)));
}

const occurrenceSchema = z.object({
  categories: z.record(z.string(), z.number()),
  occurrences: z.array(z.looseObject({ file: z.string(), scope: z.string(), category: z.string() })),
});

/** A category that the old baseline did not enforce is taken as it is today, so that moving reddens nothing. */
function occurrences(
  ratchet: Ratchet,
  what: string,
  counts: Record<string, number>,
): Remeasurement<z.infer<typeof occurrenceSchema>> {
  return {
    ratchet,
    what,
    schema: occurrenceSchema,
    combine(then, today) {
      const held = [
        ...then.occurrences.filter(({ category }) => category in counts),
        ...today.occurrences.filter(({ category }) => !(category in counts)),
      ].sort((a, b) => (Object.values(a).join("\0") < Object.values(b).join("\0") ? -1 : 1));
      const figures = Object.entries(counts).flatMap(([category, amount]) => {
        const ours = held.filter((one) => one.category === category).length;
        if (category in today.categories) return amount + ours > 0 ? `${category} ${amount} → ${ours}` : [];
        return `${category} ${amount} → not counted`;
      });
      return { baseline: { categories: today.categories, occurrences: held }, figures: figures.join(", ") || "0 → 0" };
    },
    lacking: ({ categories }) => (Object.keys(categories).length > 0 ? [] : [what]),
  };
}

export function remeasureStatements(old: OldProject, from: string, ids: readonly string[]): Task {
  // A row waives only against the baseline that it was written under, so what it allowed goes into the new one.
  const waivedIn = (draft: Draft): ((id: string) => boolean) => {
    const rows = parseWorkFile(draft.read(WORK_FILE) ?? "")?.decisions ?? [];
    const words = rows.flatMap((row) => `${row.decision} ${row.chosen} ${row.rationale}`.split(/[\s,;()`"*]+/));
    const named = new Set(words.map((word) => word.replace(/[.:]$/, "")));
    return (id) => named.has(id);
  };
  // Our ids qualify namesakes, and a statement may have moved to another file.
  const nameIn = (id: string): string => id.replace(/^(\w+):.*[:.]/, "$1:").replace(/#\d+$/, "");
  return remeasure(old, from, {
    ratchet: specRatchet,
    what: count(ids.length, "statement"),
    schema: z.object({ tools: z.record(z.string(), z.number()), obligations: z.record(z.string(), z.unknown()) }),
    combine(then, today, draft) {
      const isWaived = waivedIn(draft);
      const held = [
        ...Object.entries(then.obligations).filter(([id]) => !isWaived(id)),
        ...Object.entries(today.obligations).filter(([id]) => isWaived(id)),
      ].sort(([a], [b]) => (a < b ? -1 : 1));
      const baseline = { tools: today.tools, obligations: Object.fromEntries(held) };
      return { baseline, figures: `statements ${ids.length} → ${held.length}` };
    },
    lacking({ obligations }, draft) {
      const [held, isWaived] = [new Set(Object.keys(obligations).map(nameIn)), waivedIn(draft)];
      return ids.filter((id) => !held.has(nameIn(id)) && !isWaived(id));
    },
  });
}

function remeasure<Baseline>(old: OldProject, from: string, plan: Remeasurement<Baseline>): Task {
  const { ratchet, what, schema } = plan;
  const [to = ""] = ratchet.files;
  const parse = (text: string): Baseline => parseJsonc({ name: to, text }, schema);
  return {
    kind: "task",
    from,
    to,
    what: `${what}, measured again`,
    async carry(draft) {
      // One that checkrein has recorded is the later of the two.
      if (draft.read(to) !== undefined) return [];
      const { commit, warning } = await commitOf(old, from);
      const today = parse(await measure(old, draft, ratchet));
      const then = commit ? parse(await measure(old, draft, ratchet, commit)) : today;
      const { baseline, figures } = plan.combine(then, today, draft);
      draft.write(to, formatBaseline(baseline));
      const at = commit ? `at ${commit.slice(0, 10)}` : "on the working tree";
      return [
        `${ratchet.name}, measured ${at} (fluxpoint → checkrein): ${figures}.${warning ? ` Warning: ${warning}` : ""}`,
      ];
    },
    lacking(draft) {
      const text = draft.read(to);
      return text === undefined ? [what] : plan.lacking(parse(text), draft);
    },
  };
}

async function commitOf({ root: cwd, env }: OldProject, file: string): Promise<{ commit?: string; warning?: string }> {
  const ask = async (...args: string[]): Promise<string> => (await git(args, { cwd, env, okExits: [1, 128] })).trim();
  const [head, last, changes, isShallow] = await Promise.all([
    ask("rev-parse", "--quiet", "--verify", "HEAD"),
    ask("log", "-1", "--format=%H %P", "--", file),
    ask("status", "--porcelain", "--", file),
    ask("rev-parse", "--is-shallow-repository"),
  ]);
  const [commit, parent] = last.split(" ");
  const risk = "so whatever got weaker since it was recorded is now allowed.";
  if (!commit || changes) return { commit: head, warning: `${file} is not committed as it is, ${risk}` };
  return isShallow === "true" && !parent ? { commit, warning: `this clone is shallow, ${risk}` } : { commit };
}

/** The text of a first baseline, for a commit or else for the working tree. */
function measure({ root, env }: OldProject, draft: Draft, ratchet: Ratchet, commit?: string): Promise<string> {
  const config = parseConfig(draft.read(CONFIG_FILE));
  return inspectProject({ cwd: root, config, env, base: commit }, (change, project) =>
    withTempFolder(async (folder) => {
      const tree = commit ? change.base : change.current;
      if (commit) await withSnapshots(root, env, (snapshots) => snapshots.checkOut(tree.id, folder));
      const unchanged = { ...change, base: tree, current: tree, files: [] };
      const context = ratchetContext(unchanged, { ...project, root: commit ? folder : root });
      const recording = await ratchet.record?.(context, { mode: "baseline", isNamed: true });
      return recording?.files[ratchet.files[0] ?? ""] ?? "";
    }),
  );
}
