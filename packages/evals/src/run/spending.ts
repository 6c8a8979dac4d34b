// What an agent has used, from the events that it reports.
import { addUsage } from "@checkrein/adapters-core/driver";
import * as z from "zod";
import type { Price } from "../types/definitions.js";
import type { Summary, Usage } from "../types/events.js";
import type { RunRecord } from "../types/records.js";

const amount = z.number().nonnegative().catch(0);
const usageSchema = z.object({ input: amount, output: amount, cacheRead: amount, cacheCreation: amount });
const turnSchema = usageSchema.extend({ cost: z.number().nonnegative().optional().catch(undefined) });

export class Spending {
  model: string | undefined;
  readonly #prices: Readonly<Record<string, Price>>;
  #turns: { usage?: Usage; cost?: number; count: number } = { count: 0 };
  #summary: Summary = {};

  constructor(prices: Readonly<Record<string, Price>> = {}) {
    this.#prices = prices;
  }

  addTurn(payload: unknown): void {
    const turn = turnSchema.safeParse(payload).data;
    if (!turn) return;
    const { usage, cost, count } = this.#turns;
    const { cost: more, ...tokens } = turn;
    this.#turns = {
      usage: usage ? addUsage(usage, tokens) : tokens,
      cost: more === undefined ? cost : (cost ?? 0) + more,
      count: count + 1,
    };
  }

  /** A summary is the whole, where it says. Without one the turns are summed, so a failed run still shows its spend. */
  settle(summary: Summary | undefined): void {
    this.#summary = { ...this.#summary, ...summary };
  }

  /** All-zero usage is none reported. */
  get usage(): Usage | undefined {
    const usage = usageSchema.safeParse(this.#summary.usage).data ?? this.#turns.usage;
    return usage && Object.values(usage).some((tokens) => tokens > 0) ? usage : undefined;
  }

  get cost(): RunRecord["cost"] {
    const reported = this.#summary.cost ?? this.#turns.cost;
    if (reported !== undefined) return { usd: reported };
    const [usage, price] = [this.usage, this.#prices[this.model ?? ""]];
    return usage && price && { usd: priceOf(usage, price), isEstimate: true };
  }

  get calls(): { all: number; unpriced: number } {
    const { usage, cost } = this;
    const all = this.#summary.modelCalls ?? Math.max(this.#turns.count, usage || cost ? 1 : 0);
    return { all, unpriced: this.#summary.unpricedModelCalls ?? (cost && !cost.isEstimate ? 0 : all) };
  }
}

/** In US dollars. */
export function priceOf(usage: Usage, { input, output, cacheRead = input, cacheCreation = input }: Price): number {
  return (
    (usage.input * input + usage.output * output + usage.cacheRead * cacheRead + usage.cacheCreation * cacheCreation) /
    1e6
  );
}
