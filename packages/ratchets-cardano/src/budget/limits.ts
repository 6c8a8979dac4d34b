// What the chain lets one transaction use.
import { CheckreinError } from "@checkrein/contracts";
import { parseJsonc, type SourceFile } from "@checkrein/contracts/schema";
import * as z from "zod/mini";
import { wholeNumber } from "../manifest.js";

export interface Limits {
  maxTxSize: number;
  mem: number;
  steps: number;
  /** Where the figures come from. */
  source: string;
}

export const MAINNET_LIMITS: Limits = {
  maxTxSize: 16_384,
  mem: 16_500_000,
  steps: 10_000_000_000,
  source: "built in, mainnet as of August 2026",
};

/** Reads what `cardano-cli query protocol-parameters` prints. A figure that it lacks stays mainnet's. */
export function parseProtocolParams(file: SourceFile): Limits {
  const amount = z.nullish(wholeNumber(1));
  const units = z.object({ memory: amount, steps: amount, exUnitsMem: amount, exUnitsSteps: amount }, "an object");
  const schema = z.object({ maxTxSize: amount, maxTxExecutionUnits: z.nullish(units) }, "an object");
  const { maxTxSize, maxTxExecutionUnits: given } = parseJsonc(file, schema);
  const [mem, steps] = [given?.memory ?? given?.exUnitsMem, given?.steps ?? given?.exUnitsSteps];
  const lacking = Object.entries({ size: maxTxSize, memory: mem, steps }).flatMap(([name, limit]) =>
    limit ? [] : name,
  );
  if (lacking.length === 3) {
    const message = `${file.name} has no "maxTxSize" or "maxTxExecutionUnits". Write it with \`cardano-cli query protocol-parameters\`.`;
    throw new CheckreinError("CHECKREIN_BAD_FILE", message);
  }
  return {
    maxTxSize: maxTxSize ?? MAINNET_LIMITS.maxTxSize,
    mem: mem ?? MAINNET_LIMITS.mem,
    steps: steps ?? MAINNET_LIMITS.steps,
    source: `from ${file.name}${lacking.length > 0 ? `; ${lacking.join(" and ")} ${MAINNET_LIMITS.source}` : ""}`,
  };
}

export function withCommas(amount: number): string {
  return String(amount).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function shareOf(amount: number, limit: number): string {
  return `${((100 * amount) / limit).toFixed(1)}%`;
}
