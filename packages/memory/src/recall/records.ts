// Decisions and counterexamples. Other packages keep them, so a line that cannot be read is reported and left out.
import { RUNS_FOLDER, count, groupBy, listSome } from "@checkrein/contracts";
import { DecisionV1 } from "@checkrein/contracts/results";
import { recordFormat } from "@checkrein/contracts/schema";
import { parseVersioned } from "@checkrein/workspace";
import * as z from "zod/mini";
import { pathsIn, toRelative } from "../cited-paths.js";
import { readRun } from "../filed/runs.js";
import type { StoreText } from "../filed/places.js";
import { inert } from "../wording.js";
import { WEIGHTS, linked, touching, type Entry } from "./entries.js";
import type { Sources } from "./sources.js";

interface Decided {
  id: string;
  at: number;
  decision: DecisionV1;
  source: string;
  runId?: string;
  campaign?: string;
}

/** With `asOf`, decisions as they stood then. */
export function recordEntries(sources: Sources, asOf = Infinity): { entries: Entry[]; notices: string[] } {
  const damaged: string[] = [];
  const decided = [...decisionsOnFile(sources, damaged), ...decisionsInRuns(sources, damaged)].filter(
    ({ at }) => at <= asOf,
  );
  const entries = [
    ...[
      ...groupBy(
        decided.sort((a, b) => b.at - a.at),
        ({ id }) => id,
      ).values(),
    ].flatMap(decisionEntry),
    ...counterexampleEntries(sources, damaged),
  ];
  return {
    entries,
    notices: damaged.length > 0 ? [`Left out ${count(damaged.length, "damaged record")}: ${listSome(damaged)}.`] : [],
  };
}

function decisionsOnFile({ decisions }: Sources, damaged: string[]): Decided[] {
  const lines = readRecords(decisions, z.object({ id: z.string(), when: z.string(), decision: DecisionV1 }), damaged);
  return lines
    .map(({ value: { id, when, decision }, source }) => ({ id, at: Date.parse(when) || 0, decision, source }))
    .reverse();
}

function decisionsInRuns({ root, runIds }: Sources, damaged: string[]): Decided[] {
  return runIds.flatMap((runId) => {
    const [run, source] = [readRun(root, runId), `${RUNS_FOLDER}/${runId}.json`];
    if (!run) damaged.push(source);
    return Object.entries(run?.summary.decisions ?? {}).flatMap(([id, value]) => {
      const decision = DecisionV1.safeParse(value).data;
      if (!decision) damaged.push(`${source} (${id})`);
      return run && decision
        ? { id, at: Date.parse(run.when), decision, source, runId, campaign: run.summary.campaign }
        : [];
    });
  });
}

function decisionEntry(history: readonly Decided[]): Entry | [] {
  if (!history[0]) return [];
  const { id, at, decision, source } = history[0];
  const text = inert(`${decision.question} → ${decision.chosen}. ${decision.rationale}`);
  const files = pathsIn([text, ...decision.evidence].join(" "));
  return {
    item: { id: `decision:${id}`, kind: "decision", text, when: new Date(at).toISOString(), source, runs: 1, files },
    words: [id, text, ...decision.options.map(({ option }) => option), ...decision.evidence].join(" "),
    links: [
      ...touching(files),
      ...linked(
        "run",
        history.map(({ runId }) => runId),
        WEIGHTS.producedIn,
      ),
      ...linked(
        "campaign",
        history.map(({ campaign }) => campaign),
        WEIGHTS.belongsTo,
      ),
    ],
  };
}

function counterexampleEntries({ counterexamples }: Sources, damaged: string[]): Entry[] {
  const text = z.nullish(z.string());
  const row = z.object({
    cexId: z.string(),
    status: z.string(),
    module: text,
    title: text,
    assertion: text,
    input: text,
    pin: z.nullish(z.object({ file: z.string(), testName: z.string() })),
  });
  const latest = new Map(readRecords(counterexamples, row, damaged).map((line) => [line.value.cexId, line]));
  return [...latest.values()].map(({ value: { cexId, status, module, title, assertion, input, pin }, source }) => {
    const said =
      inert(
        [[module, title].filter(Boolean).join(": "), assertion, input && `Input: ${inert(input, 300)}`]
          .filter(Boolean)
          .join(". "),
      ) || cexId;
    const [touched, pinned] = [pathsIn(module ?? ""), pin ? toRelative(pin.file) : undefined];
    return {
      item: {
        id: `counterexample:${cexId}`,
        kind: "counterexample",
        text: said,
        source,
        status,
        runs: 1,
        files: [...new Set([...touched, ...(pinned ? [pinned] : [])])],
      },
      words: [cexId, said, pin?.file ?? "", pin?.testName ?? ""].join(" "),
      links: [...touching(touched), ...linked("file", [pinned], WEIGHTS.pinnedTo)],
    };
  });
}

function readRecords<Value>(
  files: readonly StoreText[],
  schema: z.ZodMiniType<Value>,
  damaged: string[],
): { value: Value; source: string }[] {
  const format = recordFormat(1, schema);
  return files.flatMap(({ name, text }) =>
    text.split("\n").flatMap((line, index) => {
      if (line.trim() === "") return [];
      // A line with no version is of the first.
      const [value, source] = [
        parseVersioned(line.trim().replace(/^\{/, '{"version":1,'), format, name),
        `${name}:${index + 1}`,
      ];
      if (value === undefined) damaged.push(source);
      return value === undefined ? [] : { value, source };
    }),
  );
}
