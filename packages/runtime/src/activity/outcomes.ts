// How each call turned out, for the one-shot metric. A hook only appends a line, whatever came before. Neither a
// command's text nor a file's content is kept.
import fs from "node:fs";
import path from "node:path";
import type { GuardContext, HookEvent, Records } from "@checkrein/contracts";
import { appendLine, fingerprint } from "@checkrein/workspace";
import { hashOf, type Sighting } from "../session/sightings.js";

export interface Outcome extends Sighting {
  kind: "pass" | "denial" | "failure";
  /** The same for a retry with other content. */
  operation: string;
  /** The same only for the very same call. */
  hash: string;
  /** The rule behind a denial, or the tool that failed. */
  cause?: string;
}

export const OUTCOME_VERSION = 1;
const HASH_LENGTH = 16;

/** It holds one file for each day, named after it. */
export function outcomesFolder(project: Records): string {
  return path.join(project.folder, "outcomes");
}

export function dayOf(epochMs: number): string {
  return new Date(epochMs).toISOString().slice(0, 10);
}

export function recordOutcome(
  project: Records,
  { call, sessionId }: HookEvent<"before-tool" | "after-tool">,
  result: Pick<Outcome, "kind" | "at" | "cause">,
): void {
  const outcome: Outcome = {
    ...result,
    sessionId: fingerprint(sessionId),
    callId: call.id && fingerprint(call.id),
    operation: hashOf({ ...call, actions: call.actions.map(withoutContent) }).slice(0, HASH_LENGTH),
    hash: hashOf(call).slice(0, HASH_LENGTH),
  };
  appendLine(path.join(outcomesFolder(project), `${dayOf(result.at)}.jsonl`), { version: OUTCOME_VERSION, ...outcome });
}

/** Oldest first. */
export function outcomeFiles(project: Records): string[] {
  const folder = outcomesFolder(project);
  return fs.existsSync(folder)
    ? fs
        .readdirSync(folder)
        .filter((name) => name.endsWith(".jsonl"))
        .sort()
    : [];
}

/** An Edit may be the corrected form of a Write. */
function withoutContent({ tool, command, filePath, cwd = "" }: GuardContext): GuardContext {
  return filePath === undefined ? { tool, command } : { tool: "file", filePath: path.resolve(cwd, filePath) };
}
