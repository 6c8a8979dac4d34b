// The engine on the Workflow tool's runtime. A script can run no command, so what needs one is asked of an agent.
import type { Plan } from "../plan.js";
import { resolveArguments, toArguments } from "./arguments.js";
import { walkPlan } from "./campaign.js";
import { faultsIn } from "./conform.js";
import type { Call, Host, Launch, Reply } from "./host.js";
import { asText, fieldOf, isRecord, own } from "./json.js";
import type { Summary } from "./summary.js";

/** The globals of a Workflow script. */
interface Runtime {
  args: unknown;
  agent: (prompt: string, options: object) => Promise<unknown>;
  parallel: (tasks: (() => Promise<unknown>)[]) => Promise<unknown[]>;
  phase: (title: string) => void;
  log: (text: string) => void;
  budget?: { total?: number | null; remaining(): number; spent?(): number };
}

const MOST_AT_ONCE = 4096;
const TREE_PROMPT = `Run \`checkrein graph tree\`, and answer with the JSON that it prints, exactly.
If there is no such command, give the output of \`git rev-parse HEAD\` as "head", and that of \`git status --porcelain\` as "porcelain".
Change nothing.`;

/** `sealed` is what checkrein embedded at launch. The model's own arguments then count for nothing. */
export async function runWorkflow(plan: Plan, sealed: object | null, runtime: Runtime): Promise<Summary> {
  const given = toArguments(sealed ?? runtime.args);
  const { args, missing } = resolveArguments(plan, given);
  if (missing.length > 0) throw new Error(`The campaign needs these arguments: ${missing.join(", ")}.`);

  const agents = plan.nodes.filter((node) => node.kind === "agent");
  const state = (name: string, isNeeded: boolean): Record<string, unknown> => {
    const value = own(given, name);
    if (isNeeded && !isRecord(value))
      throw new Error(`The campaign needs ${name}. Launch it with \`checkrein graph compile --launch\`.`);
    return isRecord(value) ? value : {};
  };
  const isIsolated = agents.some(({ isolation }) => isolation);
  const base = asText(state("_base", isIsolated).sha ?? "");
  if (isIsolated && !/^[\da-f]{4,64}$/i.test(base)) throw new Error("_base.sha must be the id of the launch commit.");
  const records = (name: string, isNeeded: boolean): Record<string, Record<string, unknown>> => {
    const rows = Object.entries(state(name, isNeeded)).map(([key, row]) => {
      if (isRecord(row)) return [key, row] as const;
      throw new Error(`${name} has a damaged row for ${key}.`);
    });
    return Object.fromEntries(rows);
  };
  const launch: Launch = {
    args,
    ledger: records(
      "_ledger",
      agents.some(({ guards }) => guards),
    ),
    releases: records(
      "_releases",
      plan.nodes.some(({ kind }) => kind === "parked"),
    ),
    seen: own(given, "_seen") ? state("_seen", false) : undefined,
  };
  for (const { id, binding } of agents)
    if (binding.host) runtime.log(`${id} names the host ${binding.host}, which a Workflow script cannot choose.`);
  return walkPlan(plan, launch, hostOn(runtime, plan, base));
}

function hostOn({ agent, parallel, phase, log, budget }: Runtime, { schemas }: Plan, base: string): Host {
  const spentBefore = budget?.spent?.();
  const ask = async (prompt: string, options: object): Promise<Reply> => {
    try {
      const answer = await agent(
        prompt,
        Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined)),
      );
      return answer === null || answer === undefined
        ? { kind: "dead", why: "the agent died." }
        : { kind: "answered", answer };
    } catch (error) {
      return { kind: "dead", why: String(error) };
    }
  };
  return {
    runsChecks: false,
    call(call) {
      const {
        label,
        phase: title,
        schema,
        binding: { agentType, effort, model },
        of,
      } = call;
      const isApart = of?.basis !== undefined || (call.role === "worker" && of?.isolation !== undefined);
      const prompt = [
        call.prompt,
        ...(isApart ? [placeFor(call, base)] : []),
        ...(of?.gate === undefined ? [] : [proofFor(of.gate)]),
      ].join("\n\n");
      return ask(prompt, {
        label,
        phase: title,
        schema,
        agentType,
        effort,
        model,
        isolation: isApart ? "worktree" : undefined,
      });
    },
    async all<Result>(tasks: (() => Promise<Result>)[]) {
      // The runtime turns a failure into null, and takes only so many at once.
      const results: Result[] = [];
      for (let start = 0; start < tasks.length; start += MOST_AT_ONCE) {
        const some = tasks.slice(start, start + MOST_AT_ONCE);
        const ended = await parallel(
          some.map((task, index) => async () => {
            results[start + index] = await task();
            return true;
          }),
        );
        if (!ended.every(Boolean)) throw new Error("The runtime dropped a part of the campaign.");
      }
      return results;
    },
    async checkTree(point, title) {
      const reply = await ask(TREE_PROMPT, {
        label: `tree-check:${point}`,
        phase: title,
        schema: schemas.TreeCheckV1,
        effort: "low",
      });
      if (reply.kind !== "answered" || faultsIn(reply.answer, "TreeCheckV1", schemas).length > 0) return undefined;
      return { head: asText(fieldOf(reply.answer, "head")), porcelain: asText(fieldOf(reply.answer, "porcelain")) };
    },
    report(progress) {
      if (progress.kind === "log") log(progress.text);
      if (progress.kind === "phase") phase(progress.title);
    },
    tokensLeft: () => (budget?.total ? budget.remaining() : undefined),
    spent: () => (spentBefore === undefined ? null : (budget?.spent?.() ?? 0) - spentBefore),
  };
}

/** Runtimes have cut worktrees from the default branch. */
function placeFor({ of, role, basisResult }: Call, base: string): string {
  const branch = fieldOf(basisResult, "branch");
  const start = typeof branch === "string" ? `the branch ${JSON.stringify(branch)}` : `the commit ${base}`;
  const rule =
    role !== "worker" || !of?.mutates
      ? "What you write here is thrown away."
      : "Commit your work on a new branch, and name that branch in your answer.";
  return `You are in a git worktree of your own${of?.isolation === "measure" ? ", a snapshot for building and measuring" : ""}. Work only here. First check out ${start}, detached. Then \`git merge-base --is-ancestor ${base} HEAD\` must succeed: if it does not, report that and stop. ${rule}`;
}

function proofFor(gate: string): string {
  return `Run \`checkrein run ${gate}\`. Its last line gives the exit code and an attestation's id. Answer with those, and "${gate}" as the "gate". The citation is checked against checkrein's own log.`;
}
