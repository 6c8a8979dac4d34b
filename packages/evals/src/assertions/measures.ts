// Assertions on how the run ended and what it took.
import { totalTokens } from "@checkrein/adapters-core/driver";
import { count } from "@checkrein/contracts";
import * as z from "zod";
import type { AssertionPlugin } from "../types/plugins.js";
import type { AssertionResult } from "../types/records.js";
import { bounds, builtIn, checkBounds, fields, inBounds, verdict } from "./define.js";

const limit = z.number().nonnegative();
const onUnavailable = z.enum(["pass", "fail"]).default("pass");

function atMost(value: number | undefined, max: number, unit: string, ifUnknown: "pass" | "fail"): AssertionResult {
  if (value !== undefined) return verdict(value <= max, `${value} ${unit}; the limit is ${max}`, { value, max });
  const comment = `not measured: the run has no figure in ${unit}`;
  return ifUnknown === "pass" ? { ...verdict(true, comment), isNotMeasured: true } : verdict(false, comment);
}

const runSucceeded = builtIn(fields("run-succeeded", {}), (_config, { metadata: { exitReason, problem } }) =>
  verdict(exitReason === "done", `the exit reason is ${exitReason}${problem ? `: ${problem}` : ""}`),
);

const interruptCount = builtIn(
  fields("interrupt-count", { kind: z.enum(["ask", "approve", "custom"]).optional(), ...bounds }).superRefine(
    checkBounds,
  ),
  (config, { events }) => {
    const { kind } = config;
    const { length } = events.filter((event) => event.type === "interrupt" && (!kind || event.kind === kind));
    return inBounds(length, config, count(length, kind ? `${kind} interrupt` : "interrupt"));
  },
);

const latencyUnder = builtIn(fields("latency-under", { maxMs: limit }), (config, { metadata }) => {
  const ms = metadata.phaseDurationMs.agent ?? Date.parse(metadata.agentEndedAt) - Date.parse(metadata.startedAt);
  return atMost(Number.isNaN(ms) ? undefined : ms, config.maxMs, "ms", "fail");
});

const tokensUnder = builtIn(
  fields("tokens-under", {
    max: limit,
    component: z.enum(["total", "input", "output", "cacheRead", "cacheCreation"]).default("total"),
    onUnavailable,
  }),
  (config, { metadata }) => {
    const usage = metadata.usage.agent;
    const figures = usage && totalTokens(usage) > 0 ? { ...usage, total: usage.input + usage.output } : undefined;
    return atMost(figures?.[config.component], config.max, `${config.component} tokens`, config.onUnavailable);
  },
);

const costUnder = builtIn(fields("cost-under", { maxUsd: limit, onUnavailable }), (config, { metadata: { cost } }) =>
  atMost(cost?.usd, config.maxUsd, cost?.isEstimate ? "USD, estimated" : "USD", config.onUnavailable),
);

const artifactBytesUnder = builtIn(
  fields("artifact-bytes-under", { max: limit, onUnavailable }),
  (config, { metadata }) => {
    const wereCollected = metadata.operationalFailure?.phase !== "collect";
    return atMost(wereCollected ? metadata.artifacts.bytes : undefined, config.max, "bytes", config.onUnavailable);
  },
);

export const MEASURE_ASSERTIONS: readonly AssertionPlugin[] = [
  runSucceeded,
  interruptCount,
  latencyUnder,
  tokensUnder,
  costUnder,
  artifactBytesUnder,
];
