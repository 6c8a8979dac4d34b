import { InvalidArgumentError, type Option, type OptionValues } from "commander";

export interface Benchmark<Options = OptionValues> {
  name: string;
  summary: string;
  /** All benchmarks share one command line, so each flag belongs to one of them. */
  options: Option[];
  /** Prints its report. Resolves to false if it misses a threshold that the options set. */
  run(options: Options): Promise<boolean>;
}

export function toNumber(text: string): number {
  if (!/^\d+(\.\d+)?$/.test(text)) throw new InvalidArgumentError("It must be a number, such as 1.5.");
  return Number(text);
}

export function toCount(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError("It must be a whole number, 1 or more.");
  return Number(text);
}
