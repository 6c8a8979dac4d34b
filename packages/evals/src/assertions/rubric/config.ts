import * as z from "zod";
import { harnessFields } from "../../model/harness.js";
import { fields, nonEmpty, wholeNumber } from "../define.js";

const DEFAULT_EVENTS = ["agent-message", "tool-call", "interrupt", "responded", "terminal"] as const;

const evidence = z.strictObject({
  eventTypes: z.array(z.enum([...DEFAULT_EVENTS, "tool-result"])).optional(),
  toolDetail: z.enum(["names", "inputs", "inputs-and-results"]).default("names"),
  artifactPatterns: z.array(nonEmpty).default(["**/*"]),
  includeArtifactContents: z.boolean().default(true),
  maxEvents: wholeNumber.max(200).default(30),
  maxAgentChars: wholeNumber.max(60_000).default(30_000),
  maxToolChars: wholeNumber.max(60_000).default(20_000),
  maxArtifactChars: wholeNumber.max(80_000).default(60_000),
});

export const rubricSchema = fields("rubric", {
  criteria: nonEmpty.max(8000),
  threshold: z.number().min(0).max(1).default(0.8),
  ...harnessFields,
  timeoutMs: z.number().int().positive().default(120_000),
  promptOverride: nonEmpty.max(20_000).optional(),
  maxArtifactExcerpt: wholeNumber.max(20_000).default(4000),
  evidence: evidence.prefault({}),
});

export type RubricConfig = z.infer<typeof rubricSchema>;
export type EvidenceConfig = RubricConfig["evidence"];

/** Asking for results in `toolDetail` is enough to get them, unless the author also chose the events. */
export function shownEventTypes({ eventTypes, toolDetail }: EvidenceConfig): readonly string[] {
  return eventTypes ?? (toolDetail === "inputs-and-results" ? [...DEFAULT_EVENTS, "tool-result"] : DEFAULT_EVENTS);
}
