// The values of flags.
import { parseDuration } from "@checkrein/contracts";
import { InvalidArgumentError } from "commander";

export function wholeNumber(text: string): number {
  return positive(/^\d+$/.test(text) ? Number(text) : NaN, "a whole number above zero");
}

export function duration(text: string): number {
  return positive(parseDuration(text), 'a duration such as "90m" or "2h"');
}

export function dollars(text: string): number {
  return positive(Number(text.replace(/^\$/, "")), "an amount above zero, such as 5 or 0.50");
}

function positive(amount: number, expected: string): number {
  if (amount > 0 && Number.isFinite(amount)) return amount;
  throw new InvalidArgumentError(`It must be ${expected}.`);
}

export function share(text: string): number {
  const amount = /^\d*\.?\d+$/.test(text) ? Number(text) : NaN;
  if (amount <= 1) return amount;
  throw new InvalidArgumentError("It must be a share from 0 to 1, such as 0.8.");
}

/** For a flag that can be repeated. */
export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}
