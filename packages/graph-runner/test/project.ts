// A real repository with a campaign, which scripted agents answer: through the runner, or through the emitted script.
import vm from "node:vm";
import type { AgentDriver, AgentTask } from "@checkrein/adapters-core/driver";
import { parseConfig } from "@checkrein/contracts/config";
import { runCheck } from "@checkrein/done-gate";
import { toWorkflowScript } from "@checkrein/graph-compiler";
import { readInbox } from "@checkrein/inbox";
import { createScratch } from "@checkrein/testkit";
import { parseWorkFile } from "@checkrein/work-file";
import { expect, onTestFinished } from "vitest";
import {
  findPark,
  loadCampaign,
  readTreeState,
  recordRun,
  releasePark,
  runCampaign,
  sealLaunch,
  type RunOptions,
  type RunRecord,
} from "../src/index.js";
import { USUAL } from "./answers.js";

export interface Asked {
  label: string;
  prompt: string;
  cwd: string;
  /** How often this label has been asked, from 1. */
  time: number;
  model?: string;
  effort?: string;
  host?: string;
  access?: string;
}

type Answerer = (asked: Asked) => unknown;

/** By label, or by the end of one as `*:refute0`. Null dies. */
export type Answers = Record<string, object | null | Answerer>;

export interface Setting {
  top?: object;
  files?: Record<string, string>;
  /** Gives the project a check `test`, which is red while a file `red` exists. */
  hasCheck?: boolean;
}

export const CALL_TOKENS = 1000;
const TABLES = `## Decisions

| When (UTC) | Decision | Chosen | Overturned prior | Frozen by | Rationale |
|---|---|---|---|---|---|

## Evidence

| When (UTC) | Source | Outcome | Claim | Proof |
|---|---|---|---|---|
`;
const CHECKS = { test: `node -e "process.exit(+require('fs').existsSync('red'))"` };

export function campaignProject(nodes: object[], { top = {}, files, hasCheck }: Setting = {}) {
  const blockOf = (own: object[], more: object) => {
    const common = {
      lists: { areas: [{ key: "x" }, { key: "y" }] },
      budget: { maxNodes: 200 },
      requiredArgs: own.some((one) => "irreversible" in one) ? ["confirm"] : [],
    };
    return `\`\`\`json graph-ir\n${JSON.stringify({ version: 1, campaign: "Test", ...common, nodes: own, ...top, ...more }, null, 2)}\n\`\`\``;
  };
  const settings = JSON.stringify(hasCheck ? { checks: CHECKS } : {});
  const scratch = createScratch({
    files: {
      "WORK.md": `# WORK\n\nSTATUS: READY\nMODE: graph\n\n${blockOf(nodes, {})}\n\n${TABLES}`,
      "checkrein.config.json": settings,
      "code.js": "1\n",
      ...files,
    },
  });
  onTestFinished(scratch.remove);
  const { root, env } = scratch;
  const config = parseConfig(settings);
  const compile = () => loadCampaign(root, { config });
  const plan = () => {
    const compiled = compile();
    expect(compiled.diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
    if (!compiled.plan) throw new Error("There is no plan.");
    return compiled.plan;
  };
  let scriptRuns = 0;

  return {
    ...scratch,
    config,
    compile,
    plan,
    work: () => parseWorkFile(scratch.read("WORK.md")),
    inbox: () => readInbox(root).open.map(({ kind, node }) => `${kind} ${node}`),
    release: (node: string, proof: unknown) => releasePark(root, findPark(root, node), proof, { by: "tester" }),
    rewrite(own: object[], more: object = {}) {
      scratch.write({ "WORK.md": scratch.read("WORK.md").replace(/```json[^]*```/, () => blockOf(own, more)) });
    },

    async launch(answers: Answers = {}, options: Partial<RunOptions> = {}) {
      const { asked, answer } = scripted(answers);
      const driverFor = (host: string): AgentDriver => ({
        id: host,
        name: host,
        can: { interrupts: false, resume: false, usage: true, cost: true },
        async run({ prompt, cwd, model, effort, access, env: marks = {} }: AgentTask) {
          const output = await answer(
            { label: marks.CHECKREIN_GRAPH_LABEL ?? "", prompt, cwd, model, effort, access, host },
            marks.CHECKREIN_GRAPH_CONTRACT,
          );
          const usage = { input: CALL_TOKENS - 100, output: 0, cacheRead: 1000, cacheCreation: 0 };
          return {
            ending: output === null ? "error" : "done",
            problem: "the agent died.",
            text: "",
            output,
            usage,
            costUsd: 0.25,
            exit: 0,
            durationMs: 1,
          };
        },
      });
      const result = await runCampaign({
        root,
        env,
        config,
        plan: plan(),
        driver: driverFor("own"),
        driverFor,
        instructionsFor: (name) => `Be ${name}.`,
        ...options,
      });
      return { ...result, ...viewOf(result.record, asked) };
    },

    /** Its agents do what a script asks of them honestly, unless `answers` says otherwise. */
    async launchScript(answers: Answers = {}, { args, maxTokens, confirm }: Partial<RunOptions> = {}) {
      const { asked, answer } = scripted(answers);
      const [compiled, since] = [plan(), Date.now()];
      const launch = await sealLaunch(root, compiled, args);
      const spent = () => asked.length * CALL_TOKENS;
      const runtime = {
        args: {
          ...launch.args,
          confirm: confirm?.join(),
          _base: launch.base,
          _ledger: launch.ledger,
          _releases: launch.releases,
          _seen: launch.seen,
        },
        async agent(prompt: string, { label, schema, model, effort }: Asked & { schema: object }) {
          if (label.startsWith("tree-check:") && !(label in answers)) return readTreeState(root, { env });
          if (prompt.includes("`checkrein run test`") && !(label in answers)) {
            const { exit, attestId } = (await runCheck("test", { cwd: root, config, env })) ?? {};
            return { gate: "test", exit, attestId };
          }
          const contract = Object.keys(compiled.schemas).find(
            (name) => JSON.stringify(compiled.schemas[name]) === JSON.stringify(schema),
          );
          return answer({ label, prompt, cwd: root, model, effort }, contract);
        },
        parallel: (tasks: (() => unknown)[]) => Promise.all(tasks.map((task) => task())),
        phase: () => undefined,
        log: () => undefined,
        budget: { total: maxTokens, spent, remaining: () => (maxTokens ?? 0) - spent() },
      };
      const script = toWorkflowScript(compiled, confirm ? undefined : launch).replace(
        "export const meta",
        "const meta",
      );
      const summary = await vm.runInNewContext(`(async () => {${script}})()`, runtime);
      const { record, problems } = await recordRun(root, summary, {
        runId: `wf_${++scriptRuns}`,
        executor: "workflow",
        config,
        since,
      });
      return { record, problems, ...viewOf(record, asked) };
    },
  };
}

const isAnswerer = (given: unknown): given is Answerer => typeof given === "function";

function scripted(answers: Answers) {
  const asked: Asked[] = [];
  const answer = async (call: Omit<Asked, "time">, contract = "") => {
    const one = { ...call, time: asked.filter(({ label }) => label === call.label).length + 1 };
    asked.push(one);
    const key = Object.keys(answers).find(
      (name) => name === call.label || (name.startsWith("*") && call.label.endsWith(name.slice(1))),
    );
    const given = key === undefined ? undefined : answers[key];
    const output: unknown = isAnswerer(given) ? await given(one) : given;
    return output === undefined ? USUAL[contract] : output;
  };
  return { asked, answer };
}

function viewOf({ outcome, summary }: RunRecord, asked: Asked[]) {
  return {
    outcome,
    asked,
    results: summary.results ?? {},
    labels: asked.map(({ label }) => label),
    rows: (summary.provenance ?? []).map(({ node, status }) => `${node} ${status}`).join(", "),
    promptOf: (wanted: string) => asked.findLast(({ label }) => label === wanted)?.prompt ?? "",
  };
}
