// The scenario format: hook payloads in order, each with the reply that it must get.
import fs from "node:fs";
import path from "node:path";
import { badUsage } from "@checkrein/contracts";
import { fields, parseJsonc } from "@checkrein/contracts/schema";
import { readExactFile } from "@checkrein/workspace";
import * as z from "zod/mini";

const text = z.string("text");
const comment = z.optional(text);

const INSIDE = "a path inside the temporary folder";
const innerPath = z.string(INSIDE).check(
  z.refine((file) => {
    const relative = path.posix.normalize(file.replaceAll("\\", "/").replace(/^\$TMP\//, ""));
    return !/^(\.\.?(\/|$)|\/|[A-Za-z]:|\$(TMP|FIXTURES))/.test(relative);
  }, INSIDE),
);

const files = z.array(
  fields({ path: innerPath, content: z.optional(text), copy: z.optional(text) }).check(
    z.refine(
      ({ content, copy }) => (content === undefined) !== (copy === undefined),
      'a file with either "content" or "copy"',
    ),
  ),
  "a list of files",
);

const A_MATCHER = 'one of { "empty": true }, { "contains" }, { "regex" } and { "jsonPath", "equals" }';
const matcher = fields({
  empty: z.optional(z.literal(true, "true")),
  contains: z.optional(text),
  regex: z.optional(text.check(z.refine(isPattern, "a regular expression"))),
  jsonPath: z.optional(text),
  equals: z.optional(z.unknown()),
}).check(
  z.refine((value) => /^(empty|contains|regex|equals,jsonPath)$/.test(Object.keys(value).sort().join()), A_MATCHER),
);

const A_DELAY = "a number of milliseconds, from 0 up";
const step = fields({
  doc: comment,
  scope: comment,
  delayMs: z.optional(z.number(A_DELAY).check(z.gte(0, A_DELAY))),
  write: z.optional(files),
  harness: z.optional(text),
  event: z.record(z.string(), z.unknown(), "the hook's payload, as an object"),
  expect: fields({ exit: z.optional(z.int("an exit code")), stdout: z.optional(matcher), stderr: z.optional(matcher) }),
});

const scenarioSchema = fields({
  version: z.optional(z.literal(1, "1 (a higher one needs a newer checkrein)")),
  name: text,
  doc: comment,
  harness: z.optional(text),
  env: z.optional(z.record(z.string(), text, "an object of variables")),
  setup: z.optional(files),
  git: z.optional(z.boolean("true or false")),
  steps: z.array(step, "a list of steps").check(z.minLength(1, "a list of at least one step")),
});

export type Scenario = z.infer<typeof scenarioSchema> & { file: string };
export type Step = Scenario["steps"][number];
export type ScenarioFile = z.infer<typeof files>[number];
export type Matcher = z.infer<typeof matcher>;

/** Beside a scenario, for `$FIXTURES`. It is not searched for scenarios. */
export const FIXTURES_FOLDER = "fixtures";

/** Every scenario in these files and folders. Throws, naming the line, if one is invalid. */
export function loadScenarios(places: readonly string[]): Scenario[] {
  return places.flatMap(filesAt).map((file) => {
    return { ...parseJsonc({ name: file, text: readExactFile(file) ?? "" }, scenarioSchema), file };
  });
}

function filesAt(place: string): string[] {
  const stats = fs.statSync(place, { throwIfNoEntry: false });
  if (!stats) throw badUsage(`${place} does not exist. Name a scenario, or a folder of them.`);
  if (!stats.isDirectory()) return [place];
  const entries = fs.readdirSync(place, { withFileTypes: true });
  const wanted = entries.filter((entry) =>
    entry.isDirectory() ? entry.name !== FIXTURES_FOLDER : entry.name.endsWith(".json"),
  );
  return wanted
    .map(({ name }) => path.join(place, name))
    .sort()
    .flatMap(filesAt);
}

function isPattern(source: string): boolean {
  try {
    return Boolean(new RegExp(source));
  } catch (error) {
    if (error instanceof SyntaxError) return false;
    throw error;
  }
}
