// What a run has come to so far, and the one path that every agent call takes.
import type { AgentNode, Plan, PlanNode } from "../plan.js";
import { faultsIn } from "./conform.js";
import type { Call, Host, Launch, Reply } from "./host.js";
import { brief, own } from "./json.js";
import { isSoundStatus, type EarlyEnding, type ProvenanceRow, type Status, type Summary } from "./summary.js";

type Question = Pick<Call, "role" | "label" | "prompt" | "contract" | "binding" | "effect">;
type Gathered = "ledger" | "requests" | "waits" | "memory";

export class Run {
  readonly plan: Plan;
  readonly launch: Launch;
  readonly host: Host;
  readonly results = new Map<string, unknown>();
  readonly decisions = new Map<string, unknown>();
  readonly recommendations = new Map<string, unknown>();
  readonly efforts = new Map<string, number>();
  readonly gathered: Required<Pick<Summary, Gathered>> = { ledger: [], requests: [], waits: [], memory: [] };
  /** By node, so that nodes which overlap keep their rows in order. */
  readonly rows = new Map<string, ProvenanceRow[]>();
  spawned = 0;
  declined = 0;
  ending: EarlyEnding | undefined;

  constructor(plan: Plan, launch: Launch, host: Host) {
    this.plan = plan;
    this.launch = launch;
    this.host = host;
  }

  log(text: string): void {
    this.host.report({ kind: "log", text: brief(text, 600) });
  }

  note(node: string, status: Status, detail: string, data?: ProvenanceRow["data"]): void {
    const rows = this.rows.get(node) ?? [];
    rows.push({ node, status, detail: brief(detail, 600), ...(data && { data }) });
    this.rows.set(node, rows);
    if (!isSoundStatus(status)) this.log(`${node} ${status}: ${detail}`);
  }

  end(ending: EarlyEnding): void {
    this.ending ??= ending;
  }

  has(node: string, status: Status): boolean {
    return this.rows.get(node)?.some((row) => row.status === status) ?? false;
  }

  /** Whether it ran, and nothing of it was lost or left in doubt. */
  isSound(node: string): boolean {
    return this.rows.get(node)?.every(({ status }) => isSoundStatus(status)) ?? false;
  }

  /** Every worker, refuter and advisor passes here, since `expectItems` is only a guess. They are admitted in order. */
  async ask(node: PlanNode, questions: readonly Question[]): Promise<Reply[]> {
    const tasks = questions.map((question): (() => Promise<Reply>) => {
      const call = this.#toCall(node, question);
      if (this.spawned >= this.plan.budget.maxNodes || !(this.host.appliesFloors === true || call.mayStart()))
        return () => Promise.resolve({ kind: "declined" });
      this.spawned++;
      return async () => {
        const reply = await this.host.call(call);
        if (reply.kind === "declined") this.spawned--;
        const [fault] = reply.kind === "answered" ? call.faultsIn(reply.answer) : [];
        return fault
          ? { kind: "dead", why: `its answer is not a ${call.contract}: ${fault}`, isUnproven: true }
          : reply;
      };
    });
    const replies = await this.host.all(tasks);
    for (const [index, { kind }] of replies.entries()) {
      const effort = questions[index]?.binding.effort ?? "medium";
      if (kind === "declined") this.declined++;
      else this.efforts.set(effort, (this.efforts.get(effort) ?? 0) + 1);
    }
    return replies;
  }

  #toCall(node: PlanNode, question: Question): Call {
    const { schemas, budget } = this.plan;
    const floor = question.role === "refuter" ? budget.verifyFloorTokens : budget.nodeFloorTokens;
    const of: AgentNode | undefined = node.kind === "agent" ? node : undefined;
    return {
      ...question,
      node: node.id,
      phase: node.phase,
      schema: own(schemas, question.contract) ?? {},
      of,
      basisResult: this.results.get(of?.basis ?? ""),
      subject: this.results.get(of?.verifies ?? ""),
      mayStart: () => (this.host.tokensLeft() ?? Infinity) >= floor,
      faultsIn: (answer) => faultsIn(answer, question.contract, schemas),
    };
  }
}
