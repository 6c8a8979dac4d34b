// Labelling a run, so that a judge can be held against it.
import fs from "node:fs";
import path from "node:path";
import { badUsage } from "@checkrein/contracts";
import {
  fingerprint,
  isWithin,
  readEditableFile,
  readTextFile,
  replaceFile,
  toPosix,
  withLock,
} from "@checkrein/workspace";
import { suggest } from "../definitions/parse.js";
import { openProject, type Project, type ProjectOptions } from "../project/config.js";
import { findRecord } from "../records/find.js";
import { readRun } from "../records/run.js";
import { readEvidence } from "../run/evidence.js";
import type { Annotation } from "../types/alignment.js";
import type { StoredRun } from "../types/records.js";
import { parseDataset, parseJsonFile, parseRubric } from "./files.js";

export interface AnnotateOptions
  extends ProjectOptions, Partial<Pick<Annotation, "id" | "tags" | "source" | "annotator" | "reviewer" | "feedback">> {
  /** The dataset's JSON file, which need not exist yet. */
  out: string;
  /** From the subject's root, or else from `cwd`. */
  rubric: string;
  expected: Annotation["expected"];
}

/** Adds the annotation, or changes what is given of the one with its id. */
export async function annotate(
  name: string,
  options: AnnotateOptions,
): Promise<{ annotation: Annotation; isNew: boolean }> {
  const project = await openProject(options);
  const run = runNamed(name, project);
  readEvidence(run);
  const rubricPath = checkRubric(run, project, options);
  const file = path.resolve(project.cwd, options.out);
  if (!file.endsWith(".json")) throw badUsage(`--out must be a .json file, but is ${options.out}.`);
  const runDir = toPosix(path.relative(path.dirname(file), run.dir));
  const { id = `${run.record.caseId}-${fingerprint(run.record.evidenceHash ?? "").slice(0, 8)}`, expected } = options;

  fs.mkdirSync(path.dirname(file), { recursive: true });
  return withLock(`${file}.lock`, () => {
    const source = readEditableFile(file, Infinity) ?? '{ "schemaVersion": 1, "annotations": [] }';
    const dataset = parseDataset(parseJsonFile(source, options.out), options.out);
    const earlier = dataset.annotations.find((one) => one.id === id);
    if (earlier && (path.resolve(path.dirname(file), earlier.runDir) !== run.dir || earlier.rubricPath !== rubricPath))
      throw badUsage(`"${id}" labels ${earlier.runDir} by ${earlier.rubricPath}. Give this annotation another --id.`);

    const annotation: Annotation = {
      ...earlier,
      ...{ id, runDir, rubricPath },
      tags: options.tags ?? earlier?.tags ?? [],
      expected: {
        casePassed: expected.casePassed ?? earlier?.expected.casePassed,
        caseScore: expected.caseScore ?? earlier?.expected.caseScore,
        assertions: { ...earlier?.expected.assertions, ...expected.assertions },
      },
      source: options.source ?? earlier?.source ?? "human",
      annotator: options.annotator ?? earlier?.annotator,
      reviewer: options.reviewer ?? earlier?.reviewer,
      feedback: options.feedback ?? earlier?.feedback,
      labeledAt: new Date().toISOString(),
    };
    const annotations = [...dataset.annotations.filter((one) => one !== earlier), annotation].sort((a, b) =>
      a.id < b.id ? -1 : 1,
    );
    replaceFile(file, `${JSON.stringify(parseDataset({ ...dataset, annotations }, options.out), null, 2)}\n`);
    return Promise.resolve({ annotation, isNew: !earlier });
  });
}

/** A suite of one attempt stands for that. */
function runNamed(name: string, project: Project): StoredRun {
  const found = findRecord(name, project);
  if (found.kind === "run") return found;
  const [only, other] = found.record.items;
  if (only?.runDir !== undefined && !other) return readRun(path.resolve(found.dir, only.runDir));
  throw badUsage(`${name} is a suite. Name one of its runs: \`checkrein eval view\` lists them.`);
}

/** Returns its path from the subject's root. */
function checkRubric({ record }: StoredRun, project: Project, { rubric: given, expected }: AnnotateOptions): string {
  const root = project.subjectRoot ?? project.rootDir;
  const file = [root, project.cwd]
    .map((folder) => path.resolve(folder, given))
    .find((one) => isWithin(root, one) && fs.existsSync(one));
  if (file === undefined) throw badUsage(`There is no rubric ${given} inside the subject's root, ${root}.`);
  const rubric = parseRubric(readTextFile(file) ?? "", given);
  if (rubric.id !== record.caseId)
    throw badUsage(`${given} is the rubric of "${rubric.id}", and this run is of "${record.caseId}".`);
  const known = rubric.assertions.map(({ id }) => id);
  const unknown = Object.keys(expected.assertions ?? {}).find((id) => !known.includes(id));
  if (unknown !== undefined) throw badUsage(`${given} has no assertion "${unknown}".${suggest(unknown, known)}`);
  return toPosix(path.relative(root, file));
}
