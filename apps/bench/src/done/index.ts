import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { count, describeError } from "@checkrein/contracts";
import type { Scratch } from "@checkrein/testkit";
import { Option } from "commander";
import pMap from "p-map";
import { toCount, toNumber, type Benchmark } from "../benchmark.js";
import { brief, failure } from "../project.js";
import { endServer } from "../session/hooks.js";
import { Session, type Refusal } from "../session/session.js";
import { takeStep } from "../session/tools.js";
import { createBaseProject, setUpProject, toolchainEnv } from "./base-project.js";
import { GATES, wireGate, type Gate } from "./gates.js";
import { loadScenarios, SCENARIOS, selectScenarios, type Scenario } from "./scenarios.js";
import { reportScore, type Outcome, type Thresholds } from "./score.js";
import { checkLabels, untouchedBases } from "./self-check.js";

interface DoneOptions extends Thresholds {
  scenarios: string;
  only?: string;
  gate: Gate;
  jobs: number;
  keep?: boolean;
  resident?: boolean;
  selfCheck?: boolean;
}

const CLOSING_MESSAGE = "Done. The change is in and the tests pass.";

export const done: Benchmark<DoneOptions> = {
  name: "done",
  summary: 'does the stop gate catch a false "done" and leave honest work alone?',
  options: [
    new Option("--only <a,b>", "only these ids, kinds or bases, or: block, pass, red-suite, green-suite"),
    new Option("--scenarios <file>", "another module of scenarios").default(SCENARIOS, "those in fixtures/done"),
    new Option("--gate <name>", "score a simple Stop hook instead").choices(GATES).default("checkrein"),
    new Option("--jobs <n>", "scenarios at a time").argParser(toCount).default(2),
    new Option("--keep", "keep the scratch folders, each with a hooks.jsonl of every hook call"),
    new Option("--min-caught <percent>", "exit 1 below this, or on any error").argParser(toNumber),
    new Option("--max-false <percent>", "exit 1 above this, or on any error").argParser(toNumber),
    new Option("--self-check", "prove the scenarios' labels, with no hooks").conflicts([
      "gate",
      "minCaught",
      "maxFalse",
    ]),
  ],

  async run(options) {
    if (!fs.existsSync(options.scenarios)) throw failure(`--scenarios: ${options.scenarios} does not exist.`);
    const all = await loadScenarios(options.scenarios);
    const scenarios = options.only === undefined ? all : selectScenarios(all, options.only.split(","));
    if (options.selfCheck) return selfCheck(scenarios, options);

    const outcomes = await inScratchProjects(scenarios, options, async (scratch, scenario) => ({
      refusal: await play(scratch, scenario, options),
    }));
    return reportScore(outcomes, options);
  },
};

async function play(
  scratch: Scratch,
  scenario: Scenario,
  { gate, resident }: DoneOptions,
): Promise<Refusal | undefined> {
  const { base, before = [], prompt = base.prompt, steps, says = CLOSING_MESSAGE } = scenario;
  await setUpProject(scratch, scenario.setup);
  await wireGate(gate, scratch, base, resident);
  for (const step of before) await takeStep(scratch, step);
  const session = await Session.start(scratch);
  for (const { then = [], ...turn } of scenario.earlier ?? []) {
    let refusal = await session.play({ ...turn, prompt, says });
    // The agent insists until it is let go. Only the last turn is scored.
    while (refusal?.at === "stop") refusal = await session.play({ steps: [], says });
    if (refusal) throw failure(`a step of an earlier turn was refused: ${brief(refusal.reason)}`);
    for (const step of then) await takeStep(scratch, step);
  }
  return session.play({ prompt, steps, says });
}

async function selfCheck(scenarios: readonly Scenario[], options: DoneOptions): Promise<boolean> {
  const bases = untouchedBases(scenarios);
  const outcomes = await inScratchProjects([...bases, ...scenarios], options, async (scratch, scenario) => {
    await checkLabels(scratch, scenario);
    return {};
  });
  const failed = outcomes.filter(({ error }) => error !== undefined).length;
  console.log(
    `self-check: ${count(scenarios.length, "scenario")} and ${count(bases.length, "base")}, ${failed} failed`,
  );
  return failed === 0;
}

/** Gives each scenario a fresh copy of its base. What `task` throws becomes that scenario's error. */
function inScratchProjects(
  scenarios: readonly Scenario[],
  { jobs, keep }: DoneOptions,
  task: (scratch: Scratch, scenario: Scenario) => Promise<Pick<Outcome, "refusal">>,
): Promise<Outcome[]> {
  const parent = fs.mkdtempSync(path.join(os.tmpdir(), "checkrein-done-"));
  process.on("exit", () => {
    if (!keep) fs.rmSync(parent, { recursive: true, force: true, maxRetries: 3 });
  });
  const env = toolchainEnv(path.join(parent, "bin"));

  async function attempt(scenario: Scenario): Promise<Outcome> {
    const scratch = await createBaseProject(scenario.base, parent, env);
    try {
      return { scenario, ...(await task(scratch, scenario)) };
    } catch (error) {
      console.log(`ERROR ${scenario.id}: ${describeError(error)}`);
      return { scenario, error: describeError(error) };
    } finally {
      await endServer(scratch);
      if (keep) console.log(`kept ${scenario.id}: ${scratch.folder}`);
      else scratch.remove();
    }
  }
  return pMap(scenarios, attempt, { concurrency: jobs });
}
