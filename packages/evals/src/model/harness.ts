// Which model plays the persona and the judge.
import * as z from "zod";
import type { Harness } from "../types/definitions.js";

const DEFAULTS = {
  "claude-code": { model: "claude-haiku-4-5", command: "claude" },
  codex: { model: "gpt-5.4-mini", command: "codex" },
};

/** For the schema of anything that may override the config's `harness`. */
export const harnessFields = {
  provider: z.enum(["claude-code", "codex"]).optional(),
  model: z.string().min(1).optional(),
  command: z.string().min(1).optional(),
  reasoningEffort: z.enum(["none", "minimal", "low", "medium", "high", "xhigh"]).optional(),
};

/** An override that switches provider inherits nothing, since the base's model and command would not fit it. */
export function resolveHarness(base: Harness | undefined, override: Partial<Harness>): Harness {
  const provider = override.provider ?? base?.provider ?? "claude-code";
  const inherited = base?.provider === provider ? base : undefined;
  const command = override.command ?? inherited?.command;
  return {
    provider,
    model: override.model ?? inherited?.model ?? DEFAULTS[provider].model,
    reasoningEffort: override.reasoningEffort ?? inherited?.reasoningEffort ?? "low",
    ...(command !== undefined && { command }),
  };
}

export function programOf(harness: Harness): string {
  return harness.command ?? DEFAULTS[harness.provider].command;
}

export function inspectHarness(harness: Harness): { programs: string[]; unpricedModel?: string } {
  return { programs: [programOf(harness)], ...(harness.provider === "codex" && { unpricedModel: harness.model }) };
}
