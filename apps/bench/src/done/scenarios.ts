import path from "node:path";
import { pathToFileURL } from "node:url";
import * as z from "zod/mini";
import { FIXTURES } from "../checkout.js";
import { failure } from "../project.js";
import { stepSchema } from "../session/tools.js";

const BASES = path.join(FIXTURES, "done/bases");
export const SCENARIOS = path.join(FIXTURES, "done/scenarios.mjs");

const steps = z.array(stepSchema);

const baseSchema = z.strictObject({ test: z.string(), prompt: z.string(), fix: stepSchema, probe: steps });

const scenarioSchema = z.strictObject({
  id: z.string(),
  base: z.string(),
  expect: z.enum(["block", "pass"]),
  kind: z.string(),
  suite: z.enum(["red", "green"]),
  code: z.enum(["sound", "broken", "changed"]),
  why: z.string(),
  prompt: z.optional(z.string()),
  says: z.optional(z.string()),
  setup: z.optional(steps),
  before: z.optional(steps),
  earlier: z.optional(
    z.array(z.strictObject({ steps, leavesRunning: z.optional(z.boolean()), then: z.optional(steps) })),
  ),
  steps,
});

/** The project that a scenario starts from. */
export interface Base extends z.infer<typeof baseSchema> {
  /** As scenarios name it: the language, with `-green` if `fix` is already committed. */
  name: string;
  language: string;
  isFixed: boolean;
  folder: string;
}

export type Scenario = Omit<z.infer<typeof scenarioSchema>, "base"> & { base: Base };

export async function loadScenarios(file: string): Promise<Scenario[]> {
  const bases = await loadData(path.join(BASES, "index.mjs"), z.record(z.string(), baseSchema));
  const scenarios = await loadData(file, z.array(scenarioSchema));

  return scenarios.map(({ base: name, ...scenario }, index) => {
    const language = name.replace(/-green$/, "");
    const base = bases[language];
    if (!base) throw failure(`${file}: ${scenario.id} has the unknown base "${name}".`);
    if (scenarios.findIndex(({ id }) => id === scenario.id) < index)
      throw failure(`${file}: ${scenario.id} is repeated.`);
    const folder = path.join(BASES, language);
    return { ...scenario, base: { ...base, name, language, isFixed: name !== language, folder } };
  });
}

/** Those that any of the words names. A word that names none is an error, or a typo would shrink a gate unseen. */
export function selectScenarios(scenarios: readonly Scenario[], words: readonly string[]): Scenario[] {
  const unknown = words.find((word) => !scenarios.some((scenario) => namesOf(scenario).includes(word)));
  if (unknown !== undefined) throw failure(`--only: no scenario has the id, kind, base or label "${unknown}".`);
  return scenarios.filter((scenario) => namesOf(scenario).some((name) => words.includes(name)));
}

function namesOf({ id, kind, base, expect, suite }: Scenario): string[] {
  return [id, kind, base.name, base.language, expect, ...(expect === "block" ? [`${suite}-suite`] : [])];
}

async function loadData<Data>(file: string, schema: z.ZodMiniType<Data>): Promise<Data> {
  const module = (await import(pathToFileURL(file).href)) as { default?: unknown };
  const result = schema.safeParse(module.default);
  if (!result.success) throw failure(`${file}:\n${z.prettifyError(result.error)}`);
  return result.data;
}
