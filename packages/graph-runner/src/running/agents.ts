// Putting one call to an agent.
import { randomUUID } from "node:crypto";
import { schemaFaultIn, type AgentDriver, type AgentResult } from "@checkrein/adapters-core/driver";
import { describeError, type Executor, type Job } from "@checkrein/contracts";
import { CONTRACTS } from "@checkrein/contracts/results";
import { declaredChecks } from "@checkrein/done-gate";
import type { Call } from "@checkrein/graph-compiler/engine";
import { CALL_JOB, RemoteCalls, type PortableTask } from "../remote/calls.js";
import { badLaunch } from "./launch.js";
import type { RunOptions } from "./options.js";
import type { Place } from "./places.js";

/** In the environment of a run's agents, and of all that they start. */
export const RUN_VARIABLE = "CHECKREIN_GRAPH_RUN";

const CALL_TIME_MS = 60 * 60 * 1000;
const READING_GIT = ["git diff", "git log", "git show", "git status"];

interface Errand {
  host?: string;
  task: PortableTask;
}

export class Agents {
  readonly #options: RunOptions;
  readonly #executor: Executor;
  readonly #remote: RemoteCalls | undefined;
  readonly #runId: string;
  readonly #drivers = new Map<string | undefined, AgentDriver>();
  readonly #instructions = new Map<string | undefined, string>();
  readonly #commands: string[];
  readonly #job: Job<Errand, AgentResult> = {
    name: CALL_JOB,
    perform: ({ host, task }, { signal }) => (this.#drivers.get(host) ?? this.#options.driver).run({ ...task, signal }),
  };

  /** Throws for a host or an agent that is not there, and for a limit that a driver cannot measure. */
  constructor(options: RunOptions, executor: Executor, runId: string) {
    const { root, plan, config, driver, driverFor, instructionsFor, task, maxTokens, maxCostUsd } = options;
    this.#options = options;
    this.#executor = executor;
    this.#remote = executor.remote && new RemoteCalls(executor.remote, options.env ?? process.env);
    this.#runId = runId;
    this.#commands = [
      ...declaredChecks(root, config).flatMap(({ name, run }) => [run, `checkrein run ${name}`]),
      ...(task?.allowedCommands ?? []),
    ];
    for (const {
      id,
      binding: { host, agentType },
    } of plan.nodes.filter((node) => node.kind === "agent")) {
      const own = host === undefined || host === driver.id ? driver : (this.#drivers.get(host) ?? driverFor?.(host));
      const instructions = agentType === undefined ? "" : instructionsFor?.(agentType);
      if (!own) throw badLaunch(`${id} names the host "${host ?? ""}", and there is no driver for it.`);
      if (instructions === undefined)
        throw badLaunch(
          `${id} names the agent "${agentType ?? ""}", which was not found. Correct the name, or take it out.`,
        );
      this.#drivers.set(host, own);
      this.#instructions.set(agentType, instructions);
    }
    for (const { name, can } of [driver, ...this.#drivers.values()]) {
      if (maxTokens !== undefined && !can.usage)
        throw badLaunch(`${name} does not report its tokens, so a limit on them could not hold. Take the limit out.`);
      if (maxCostUsd !== undefined && !can.cost)
        throw badLaunch(
          `${name} does not report its cost, so a limit on that could not hold. Limit the tokens instead.`,
        );
    }
  }

  /** Throws for a project's own contract that is no JSON Schema. */
  async checkContracts(): Promise<void> {
    for (const [name, schema] of Object.entries(this.#options.plan.schemas).filter(
      ([one]) => !Object.hasOwn(CONTRACTS, one),
    )) {
      await schemaFaultIn(null, schema).catch((error: unknown) => {
        throw badLaunch(`The contract ${name} cannot be used. ${describeError(error)}`);
      });
    }
  }

  /** All that an answer depends on besides the files. */
  wordsOf({ prompt, schema, binding: { agentType, effort, host, model } }: Call): unknown[] {
    return [this.#instructions.get(agentType), prompt, schema, effort, host, model];
  }

  /** `key` is the same for a call that a killed launch has left running elsewhere. */
  ask(call: Call, { cwd, note, lent }: Place, key: string, signal: AbortSignal): Promise<AgentResult> {
    const { driver, task = {}, env = process.env, settings = {} } = this.#options;
    const {
      role,
      label,
      node,
      contract,
      schema,
      effect,
      of,
      binding: { host, model, effort, agentType },
    } = call;
    // A verifier runs the checks, which write. The tree guard watches what they do to the checkout.
    const mayWrite =
      role === "worker" && of !== undefined && ((of.isolation ?? effect) !== undefined || of.independent);
    const errand: Errand = {
      host,
      task: {
        prompt: [this.#instructions.get(agentType), call.prompt, note].filter(Boolean).join("\n\n"),
        cwd,
        env: {
          // A worker has credentials of its own.
          ...(!this.#remote && env),
          // What is left of a killed run is ended by this mark. An effect must not be cut short.
          ...(!effect && !this.#remote && { [RUN_VARIABLE]: this.#runId }),
          CHECKREIN_GRAPH_NODE: node,
          CHECKREIN_GRAPH_LABEL: label.replaceAll("\0", ""),
          CHECKREIN_GRAPH_CONTRACT: contract,
        },
        model: model ?? ((host ?? driver.id) === driver.id ? task.model : undefined),
        effort,
        access: mayWrite ? (task.access ?? "edit") : "read",
        allowedCommands: mayWrite ? [...READING_GIT, ...this.#commands] : READING_GIT,
        outputSchema: schema,
        // Asked to mend its answer, an agent might do the deed again.
        maxRepairs: effect ? 0 : undefined,
        timeoutMs: task.timeoutMs ?? CALL_TIME_MS,
        maxTurns: task.maxTurns,
      },
    };
    if (!this.#remote) return this.#executor.run(this.#job, errand, { signal });
    const own = this.#drivers.get(host) ?? driver;
    // Only the ledger says whether an effect may fire, so none is ever joined.
    const unit = { key: `${this.#runId}/${effect ? randomUUID() : key}`, isIrreversible: effect !== undefined, signal };
    return this.#remote.ask({ id: own.id, ...(own === driver && { settings }) }, errand.task, { ...unit, lent });
  }
}
