// A running suite, for a terminal: a line for each finished attempt and, where it can be redrawn, one for the rest.
import { clip, formatDuration } from "@checkrein/contracts";
import type { RunObserver, SuiteItem } from "@checkrein/evals";
import { indent, paint } from "../terminal.js";
import { shown } from "./project.js";
import { describeFigures, describeTrouble, markOf } from "./wording.js";

export class Progress implements RunObserver {
  readonly #stream: NodeJS.WriteStream;
  readonly #isVerbose: boolean;
  readonly #isLive: boolean;
  /** What each running attempt is doing. */
  readonly #running = new Map<string, string>();
  #counts = { done: 0, all: 0 };

  constructor(stream: NodeJS.WriteStream, { isVerbose, isLive }: { isVerbose: boolean; isLive: boolean }) {
    this.#stream = stream;
    this.#isVerbose = isVerbose;
    this.#isLive = isLive && stream.isTTY;
  }

  suiteStart({ attempts }: { attempts: number }): void {
    this.#counts = { done: 0, all: attempts };
  }

  caseStart({ caseId }: SuiteItem): void {
    this.#show(caseId, "");
  }

  event: NonNullable<RunObserver["event"]> = (event, { caseId }) => {
    if (event.type === "interrupt") this.#show(caseId, "asks");
    if (event.type !== "progress") return;
    const { name, input, output } = (event.payload ?? {}) as Partial<Record<"name" | "input" | "output", unknown>>;
    if (event.kind === "tool-call") this.#show(caseId, String(name));
    if (event.kind === "usage" && this.#isVerbose)
      this.#print(paint("dim", clip(`  ${caseId}: a turn of ${String(input)} in, ${String(output)} out`, 200)));
  };

  assertionStart({ id }: { id: string }, { caseId }: SuiteItem): void {
    this.#show(caseId, `grading ${id}`);
  }

  retry({ caseId, errorMessage = "" }: SuiteItem): void {
    this.#print(paint("dim", clip(`↻ ${caseId} is tried again: ${errorMessage}`, 300)));
  }

  end: NonNullable<RunObserver["end"]> = ({ caseId, outcome, errorMessage = "" }, run) => {
    this.#running.delete(caseId);
    this.#counts.done++;
    const phases = Object.entries(run?.record.phaseDurationMs ?? {}).map(
      ([phase, ms]: [string, number | undefined]) => `${phase} ${formatDuration(ms ?? 0)}`,
    );
    const details = [
      ...(run ? describeTrouble(run) : [clip(errorMessage, 400)]),
      ...(this.#isVerbose ? [paint("dim", phases.join(", "))] : []),
      ...(run && (this.#isVerbose || outcome !== "passed") ? [paint("dim", shown(run.dir))] : []),
    ];
    this.#print(
      [
        `${markOf(outcome)} ${clip(caseId, 200)}  ${paint("dim", run ? describeFigures(run) : "")}`,
        ...details.map((line) => indent(line, 4)),
      ].join("\n"),
    );
  };

  /** Takes the line that is redrawn away. */
  finish(): void {
    if (this.#isLive) this.#stream.write("\r\x1b[K");
  }

  #show(caseId: string, doing: string): void {
    this.#running.set(caseId, doing);
    this.#redraw();
  }

  #print(text: string): void {
    this.finish();
    this.#stream.write(`${text}\n`);
    this.#redraw();
  }

  #redraw(): void {
    if (!this.#isLive) return;
    const running = [...this.#running].map(([caseId, doing]) => (doing ? `${caseId} (${doing})` : caseId));
    const line = clip(
      `${this.#counts.done} of ${this.#counts.all}: ${running.join(", ")}`,
      (this.#stream.columns || 80) - 1,
    );
    this.#stream.write(`\r\x1b[K${paint("dim", line)}`);
  }
}
