// The labelled runs of a campaign that aligns a judge.
import fs from "node:fs";
import path from "node:path";
import { listSome } from "@checkrein/contracts";
import { readTextFile, toPosix } from "@checkrein/workspace";
import { parseDataset, parseJsonFile, parseRubric } from "../../alignment/files.js";
import { definitionError, suggest } from "../../definitions/parse.js";
import { hashOf } from "../../definitions/values.js";
import { readRun } from "../../records/run.js";
import { readEvidence } from "../../run/evidence.js";
import type { Annotation, Rubric } from "../../types/alignment.js";
import type { ExperimentDesign } from "../../types/experiment-records.js";
import type { Campaign } from "../schema.js";
import type { Ground } from "../trials.js";
import { divide } from "./splits.js";

export type GraderEvaluation = Extract<Campaign["evaluation"], { kind: "grader" }>;

export interface PlannedAnnotations {
  file: string;
  splits: ExperimentDesign["splits"];
  /** By id. Each `runDir` is absolute. */
  annotations: Map<string, Annotation>;
  /** The baseline's, by path. */
  rubrics: Map<string, Rubric>;
}

export async function planAnnotations(ground: Ground, evaluation: GraderEvaluation): Promise<PlannedAnnotations> {
  const { project, subject, pins, pinModule } = ground;
  const file = path.resolve(ground.folder, evaluation.annotations);
  const name = toPosix(path.relative(project.cwd, file));
  const fault = (field: string[], problem: string): Error =>
    definitionError({ file: ground.file, path: field }, problem);
  if (!fs.existsSync(file))
    throw fault(["evaluation", "annotations"], `there is no ${name}. \`checkrein eval annotate\` writes one.`);
  pinModule(file);
  const written = file.endsWith(".json")
    ? parseJsonFile(readTextFile(file, Infinity) ?? "", name)
    : await project.load(file, name);
  const all = parseDataset(written, name).annotations.map((one) => {
    // Labels that were made with no subject in the config have their paths from the project's root.
    const spellings = [subject.root, project.rootDir].map((root) =>
      toPosix(path.relative(subject.root, path.resolve(root, one.rubricPath))),
    );
    const rubricPath = spellings.find((spelling) => Object.hasOwn(subject.tree, spelling)) ?? one.rubricPath;
    return {
      ...one,
      rubricPath,
      runDir: path.resolve(path.dirname(file), one.runDir),
      names: [one.id, rubricPath],
      tags: one.tags ?? [],
    };
  });

  const [annotated, mutable] = [new Set(all.map(({ rubricPath }) => rubricPath)), Object.keys(subject.mutable)];
  const odd = [
    ...mutable.filter((one) => !annotated.has(one)),
    ...[...annotated].filter((one) => !mutable.includes(one)),
  ];
  if (odd.length > 0)
    throw fault(
      ["subject", "mutable"],
      `these must be exactly the annotated rubrics, and the two differ in ${listSome(odd)}.`,
    );
  const rubrics = new Map(
    Object.entries(subject.mutable).map(([rubricPath, source]) => [rubricPath, parseRubric(source, rubricPath)]),
  );
  const idsIn = (rubricPath: string): string[] => rubrics.get(rubricPath)?.assertions.map(({ id }) => id) ?? [];
  for (const [rubricPath, ids] of Object.entries(evaluation.allowedAssertionAdditions)) {
    const place = ["evaluation", "allowedAssertionAdditions", rubricPath];
    if (!rubrics.has(rubricPath)) throw fault(place, `this is not an annotated rubric.${suggest(rubricPath, mutable)}`);
    for (const id of ids) {
      const bare = all.find((one) => one.rubricPath === rubricPath && !one.expected.assertions?.[id]);
      if (idsIn(rubricPath).includes(id)) throw fault(place, `the rubric has "${id}" already. Remove it here.`);
      if (bare) throw fault(place, `"${bare.id}" has no label for "${id}". Label it on every run of this rubric.`);
    }
  }

  const splits = divide(all, ground, ({ id, runDir, rubricPath, expected }) => {
    const run = readRun(runDir);
    readEvidence(run);
    pins.addValue(`the run of ${id}`, run.record.evidenceHash);
    const known = [...idsIn(rubricPath), ...(evaluation.allowedAssertionAdditions[rubricPath] ?? [])];
    const unknown = Object.keys(expected.assertions ?? {}).find((one) => !known.includes(one));
    if (unknown !== undefined)
      throw definitionError(
        { file: name },
        `"${id}" labels "${unknown}", which ${rubricPath} does not have.${suggest(unknown, known)}`,
      );
    if (rubrics.get(rubricPath)?.id !== run.record.caseId)
      throw definitionError(
        { file: name },
        `"${id}" labels a run of "${run.record.caseId}", and ${rubricPath} has another id. Correct one of them.`,
      );
    return { id, unit: `annotation ${id}`, contentHash: hashOf([run.record.evidenceHash, rubricPath]) };
  });
  return { file, splits, rubrics, annotations: new Map(all.map((one) => [one.id, one])) };
}
