// The preset's evidence rules as plain functions of a track.
import type { Prompt } from "@checkrein/contracts";
import type { EvidenceRule, RefMeta } from "@checkrein/contracts/workflow";
import { findHome } from "@checkrein/workspace";
import path from "node:path";
import { APEX_EVIDENCE } from "../apex/evidence.js";
import { applyRules, promptFor } from "../evidence/rules.js";
import { Scene } from "../evidence/scene.js";
import { realPath } from "../evidence/targets.js";
import { toEntry } from "./activities.js";
import { emptyTrack, type Track } from "./track.js";

/** A write that is about to be made. */
export interface ApexContext {
  sessionId: string;
  framework: string;
  filePath: string;
  content?: string;
  /** What the session has done so far. */
  track?: Track;
  refs?: RefMeta[];
  /** The person asked for something new. */
  brainstormRequired?: boolean;
  /** The default is the present. */
  now?: number;
  /** The default is two minutes. */
  windowMs?: number;
  /** The project's root. The default is this process's folder. */
  cwd?: string;
}

export type ApexGate = (ctx: ApexContext) => Prompt | null;

export const brainstormGate: ApexGate = (ctx) => (ctx.brainstormRequired ? judge("apex/brainstorm", ctx) : null);
export const freshnessGate: ApexGate = (ctx) => judge("apex/freshness", ctx);
export const docConsultedGate: ApexGate = (ctx) => judge("apex/doc-consulted", ctx);
export const solidReadGate: ApexGate = (ctx) => judge("apex/solid-read", ctx);

export const APEX_GATES: readonly ApexGate[] = [brainstormGate, freshnessGate, docConsultedGate, solidReadGate];

/** The first prompt that a gate gives, or null. */
export function evaluateApex(ctx: ApexContext, gates: readonly ApexGate[] = APEX_GATES): Prompt | null {
  for (const gate of gates) {
    const prompt = gate(ctx);
    if (prompt) return prompt;
  }
  return null;
}

/** Whether the session has used Context7 and Exa, or else the web. */
export function isDocConsulted(track: Track, sessionId: string): boolean {
  return docConsultedGate({ track, sessionId, framework: "generic", filePath: "." }) === null;
}

/** The caller has chosen to ask, so the rule applies whatever the file is. */
function judge(id: string, ctx: ApexContext): Prompt | null {
  const {
    sessionId,
    framework,
    filePath,
    content,
    track = emptyTrack(),
    refs = [],
    windowMs,
    cwd = process.cwd(),
  } = ctx;
  const rules = (APEX_EVIDENCE.evidence ?? []).flatMap((rule): EvidenceRule[] =>
    rule.id === id ? [{ ...rule, before: { tools: "Write" } }] : [],
  );
  const own = track.activities.filter((one) => one.kind !== "doc" || one.sessionId === sessionId);
  const scene = new Scene({
    root: cwd,
    home: findHome(process.env),
    now: ctx.now ?? Date.now(),
    settings: { ...APEX_EVIDENCE, ...(windowMs !== undefined && { window: `${windowMs}ms` }) },
    readLog: () => own.map(toEntry),
    readRefs: () => refs,
  });
  const target = {
    tool: "Write",
    action: { tool: "Write", framework },
    file: realPath(path.resolve(cwd, filePath)),
    content,
  };
  return promptFor(applyRules(rules, [target], scene, () => "block")) ?? null;
}
