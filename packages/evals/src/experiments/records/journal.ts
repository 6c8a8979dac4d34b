// A campaign's accounts. A step is journalled before it starts. Its result is then a file, whose hash and cost end it.
import fs from "node:fs";
import path from "node:path";
import { appendLine, readLines, replacePrivateFile, sha256 } from "@checkrein/workspace";
import { SCHEMA_VERSION, readIfPresent, recordError } from "../../records/files.js";
import type { BudgetUsage, Spend } from "../../types/experiment-records.js";
import { sumOf } from "../spend.js";

export const JOURNAL_FILE = "accounting.jsonl";

type Entry =
  /** `reserved` is what it is charged if it never ends. A remote one goes on when this process is killed. */
  | { type: "start"; call: number; key: string; reserved: Partial<Spend>; isRemote?: true }
  | { type: "end"; call: number; spend: Partial<Spend>; hash: string }
  | { type: "cut"; call: number }
  /** Comes before each write of `experiment.json`. */
  | { type: "seal"; design: string; record: string };

/** `results/<call>.json`. One with no value is charged, and its step is taken again. */
interface Result {
  schemaVersion: 1;
  key: string;
  spend: Partial<Spend>;
  value?: unknown;
}

const format = {
  version: SCHEMA_VERSION,
  parse: (data: unknown) =>
    typeof (data as { type?: unknown }).type === "string" ? (data as Entry & { activeMs: number }) : undefined,
};

export function editedError(file: string, how = "it differs from what was recorded"): Error {
  return recordError(
    file,
    `${how}, so this record has been edited or damaged, and proves nothing. Restore it, or run the campaign again.`,
  );
}

/** Of an attempt's own record. Undefined if that has been deleted. */
export function verdictHash(runDir: string): string | undefined {
  const [record, grading] = ["run.json", "grading.json"].map((name) => readIfPresent(path.join(runDir, name)));
  return (record ?? grading) === undefined ? undefined : sha256(`${record ?? ""}${grading ?? ""}`);
}

export class Journal {
  /** By key. */
  readonly values = new Map<string, unknown>();
  readonly seals: { design: string; record: string }[] = [];
  readonly #dir: string;
  /** By call. */
  readonly #open = new Map<number, Extract<Entry, { type: "start" }>>();
  /** By key, the tries that were charged and gave no value. */
  readonly #tries = new Map<string, number>();
  #settled = { ...sumOf([]), cutOffCalls: 0 };
  #calls = 0;
  #earlierMs = 0;
  #activeSince: number | undefined;

  /** Only reads. Throws if a result is not the one that was journalled. A line that a kill tore is left out. */
  constructor(dir: string) {
    this.#dir = dir;
    for (const entry of readLines(path.join(dir, JOURNAL_FILE), format).entries) {
      this.#earlierMs = entry.activeMs;
      if (entry.type === "end" && this.#open.has(entry.call)) this.#remember(this.#readResult(entry.call, entry));
      this.#apply(entry);
    }
  }

  /** With the calls that are under way. */
  get usage(): BudgetUsage {
    const underWay = [...this.#open.values()].map(({ reserved }) => reserved);
    const wallTimeMs =
      this.#earlierMs + (this.#activeSince === undefined ? 0 : Math.round(performance.now() - this.#activeSince));
    return { ...sumOf([this.#settled, ...underWay]), cutOffCalls: this.#settled.cutOffCalls, wallTimeMs };
  }

  /**
   * Starts the clock, and closes what a kill left open: by its result if that was written, and else as cut off.
   * With `joinsRemote`, a remote call costs nothing here, as it is joined and charged under a new number.
   */
  takeOver(joinsRemote = false): void {
    this.#activeSince = performance.now();
    for (const [call, { key, isRemote }] of [...this.#open]) {
      const text = readIfPresent(this.#fileOf(call));
      if (text !== undefined) this.#end(call, this.#readResult(call), text);
      else if (isRemote && joinsRemote) this.#keep(call, { schemaVersion: 1, key, spend: {} });
      else this.#add({ type: "cut", call });
    }
  }

  triesOf(key: string): number {
    return this.#tries.get(key) ?? 0;
  }

  /** What `perform` throws leaves its call cut off. */
  async call<Outcome extends { value?: unknown; spend?: Partial<Spend> }>(
    key: string,
    reserved: Partial<Spend>,
    perform: () => Promise<Outcome>,
    isRemote = false,
  ): Promise<Outcome> {
    const call = this.#calls + 1;
    this.#add({ type: "start", call, key, reserved, ...(isRemote && { isRemote }) });
    try {
      const outcome = await perform();
      const { value, spend = {} } = outcome;
      this.#keep(call, { schemaVersion: 1, key, spend, value });
      return outcome;
    } catch (error) {
      if (this.#open.has(call) && !fs.existsSync(this.#fileOf(call))) this.#add({ type: "cut", call });
      throw error;
    }
  }

  seal(design: string, record: string): void {
    this.#add({ type: "seal", design, record });
  }

  #keep(call: number, result: Result): void {
    const text = `${JSON.stringify(result)}\n`;
    replacePrivateFile(this.#fileOf(call), text);
    // As it reads back, so that a resume and a verification go by the very same values.
    this.#end(call, JSON.parse(text) as Result, text);
  }

  #end(call: number, result: Result, text: string): void {
    this.#add({ type: "end", call, spend: result.spend, hash: sha256(text) });
    this.#remember(result);
  }

  #remember({ key, value, spend }: Result): void {
    if (value !== undefined) this.values.set(key, value);
    else if (Object.keys(spend).length > 0) this.#tries.set(key, this.triesOf(key) + 1);
  }

  #add(entry: Entry): void {
    const line = { version: SCHEMA_VERSION, ...entry, activeMs: this.usage.wallTimeMs };
    appendLine(path.join(this.#dir, JOURNAL_FILE), line);
    this.#apply(entry);
  }

  #apply(entry: Entry): void {
    if (entry.type === "seal") {
      this.seals.push(entry);
    } else if (entry.type === "start") {
      this.#open.set(entry.call, entry);
      this.#calls = Math.max(this.#calls, entry.call);
    } else {
      const { reserved } = this.#open.get(entry.call) ?? {};
      if (!reserved) return;
      this.#open.delete(entry.call);
      const cut = Number(entry.type === "cut" && Object.keys(reserved).length > 0);
      const spend = entry.type === "end" ? entry.spend : { ...reserved, unpricedModelCalls: cut };
      this.#settled = { ...sumOf([this.#settled, spend]), cutOffCalls: this.#settled.cutOffCalls + cut };
    }
  }

  #readResult(call: number, end?: Extract<Entry, { type: "end" }>): Result {
    const file = this.#fileOf(call);
    const text = readIfPresent(file);
    if (text === undefined) throw editedError(file, "it is missing");
    if (end && sha256(text) !== end.hash) throw editedError(file);
    const result = JSON.parse(text) as Result;
    const isAsJournalled =
      result.key === this.#open.get(call)?.key &&
      JSON.stringify(result.spend) === JSON.stringify(end?.spend ?? result.spend);
    if (!isAsJournalled)
      throw editedError(path.join(this.#dir, JOURNAL_FILE), `its call ${call} disagrees with that call's result`);
    return result;
  }

  #fileOf(call: number): string {
    return path.join(this.#dir, "results", `${call}.json`);
  }
}
