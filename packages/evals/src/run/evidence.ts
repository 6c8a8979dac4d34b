import { sha256 } from "@checkrein/workspace";
import type { RunEvent } from "../types/events.js";
import type { ArtifactIndex, RunRecord } from "../types/records.js";

/** Of all that an assertion can see. */
export function evidenceHash(
  record: RunRecord,
  prompt: string,
  events: readonly RunEvent[],
  index: ArtifactIndex,
): string {
  const { exitReason, startedAt, agentEndedAt, usage, cost, phaseDurationMs } = record;
  const figures = [exitReason, startedAt, agentEndedAt, usage.agent, cost, phaseDurationMs.agent];
  return sha256(JSON.stringify([figures, prompt, events.filter(({ type }) => type !== "lifecycle"), index]));
}
