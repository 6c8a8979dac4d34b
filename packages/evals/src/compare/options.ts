// Checking a comparison's options.
import { badUsage } from "@checkrein/contracts";
import { suggest } from "../definitions/parse.js";
import type { CompareOptions } from "./types.js";
import { VARIABLES } from "./identity.js";

export function checkOptions({ gate, alpha, passRateTolerance, maxInfraRate, vary = [] }: CompareOptions): void {
  if (gate !== undefined) checkChoice("--gate", gate, ["strict", "paired"]);
  for (const variable of vary) checkChoice("--vary", variable, Object.keys(VARIABLES));
  if (alpha !== undefined && !(alpha > 0 && alpha < 1)) {
    throw badUsage(`--alpha must be above 0 and below 1, such as 0.05, but is ${alpha}.`);
  }
  checkShare("--pass-rate-tolerance", passRateTolerance);
  checkShare("--max-infra-rate", maxInfraRate);
  if (gate === "paired" && passRateTolerance !== undefined) {
    throw badUsage("--pass-rate-tolerance belongs to the strict gate. Drop it, or drop --gate paired.");
  }
}

function checkChoice(flag: string, given: string, choices: string[]): void {
  if (choices.includes(given)) return;
  throw badUsage(`${flag} takes ${choices.join(", ")}, and not "${given}".${suggest(given, choices)}`);
}

function checkShare(flag: string, share: number | undefined): void {
  if (share === undefined || (share >= 0 && share <= 1)) return;
  throw badUsage(`${flag} must be from 0 to 1, such as 0.1, but is ${share}.`);
}
