// A campaign's calls on other machines. The plan, the branches, the checks and the ledger stay with the submitter.
import type { AgentDriver, AgentResult, AgentTask } from "@checkrein/adapters-core/driver";
import type { Environment, RemoteWorkers, SendOptions, WorkerJob } from "@checkrein/contracts";
import { CheckoutSender, openCheckout, type SentCheckout } from "./checkout.js";

export const CALL_JOB = "graph-call";

/** Its `env` holds only the run's own variables. */
export type PortableTask = Omit<AgentTask, "signal" | "onEvent" | "onInterrupt">;

/** Which driver a worker is to use. */
export interface AgentChoice {
  /** The id of the submitter's driver. */
  id: string;
  /** The launch's `settings`. Unset for the driver of a host that a node names. */
  settings?: unknown;
}

interface Order {
  agent: AgentChoice;
  task: PortableTask;
  checkout: SentCheckout;
}

interface Done {
  result: AgentResult;
  /** The files before and after. A unit that is joined may have started from others than those just sent. */
  before: string;
  after: string;
}

export class RemoteCalls {
  readonly #remote: RemoteWorkers;
  readonly #sender: CheckoutSender;

  constructor(remote: RemoteWorkers, env: Environment) {
    this.#remote = remote;
    this.#sender = new CheckoutSender(remote.courier, env);
  }

  /** What the agent wrote is in `task.cwd` afterwards, as if it had run here. Its own commits are not kept. */
  async ask(
    agent: AgentChoice,
    task: PortableTask,
    { lent, ...options }: SendOptions & { lent?: readonly string[] },
  ): Promise<AgentResult> {
    const order = { agent, task, checkout: await this.#sender.send(task.cwd, lent) };
    const { result, before, after } = await this.#remote.send<Order, Done>({ name: CALL_JOB }, order, options);
    if (after !== before) await this.#remote.courier.unpack(after, task.cwd, before);
    return result;
  }
}

export interface CallJobOptions {
  /** It may throw, which ends the submitter's run. */
  driverFor: (agent: AgentChoice) => AgentDriver;
  /** The agents' own, with their credentials. The default is `process.env`. */
  env?: Environment;
}

/** What a worker needs in order to make a campaign's calls. */
export function callJob({ driverFor, env = process.env }: CallJobOptions): WorkerJob {
  const job: WorkerJob<Order, Done> = {
    name: CALL_JOB,
    async perform({ agent, task, checkout }, context) {
      const driver = driverFor(agent);
      const { cwd, changes } = await openCheckout(checkout, context, env);
      const result = await driver.run({ ...task, cwd, env: { ...env, ...task.env }, signal: context.signal });
      return { result, before: checkout.files, after: await changes() };
    },
  };
  return job;
}
