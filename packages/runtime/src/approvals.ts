// An approval is a record, kept outside the project, of one call's content hash.
import { CheckreinError, type HookContext, type Prompt, type Records, type ToolCall } from "@checkrein/contracts";
import { recordFormat } from "@checkrein/contracts/schema";
import { sha256 } from "@checkrein/workspace";
import * as z from "zod/mini";

/** A call that a rule asked about. */
export interface ApprovalRequest {
  /** The start of the hash, for people to type. */
  id: string;
  hash: string;
  /** The command, or the tools and their files. */
  action: string;
  title: string;
  reason: string;
  /** Epoch milliseconds. */
  askedAt: number;
}

const REQUEST_LIFE_MS = 24 * 60 * 60_000;
const APPROVAL_LIFE_MS = 30 * 60_000;
/** Hooks wired twice see one call twice, within moments. */
const SAME_CALL_MS = 5000;

const requestFormat = recordFormat<ApprovalRequest>(
  1,
  z.object({
    id: z.string(),
    hash: z.string(),
    action: z.string(),
    title: z.string(),
    reason: z.string(),
    askedAt: z.number(),
  }),
);
const useFormat = recordFormat(1, z.object({ at: z.number(), callId: z.optional(z.string()) }));

export function hashOf(call: ToolCall): string {
  return sha256(JSON.stringify(call.actions));
}

export function requestApproval(call: ToolCall, ask: Prompt, { projectRecords, now }: HookContext): ApprovalRequest {
  const hash = hashOf(call);
  const action = call.actions
    .map(({ tool, command, filePath }) => command ?? `${tool} ${filePath ?? ""}`.trim())
    .join("\n");
  const request = { id: hash.slice(0, 8), hash, action, title: ask.title, reason: ask.reason, askedAt: now };
  projectRecords.write(`requests/${hash}`, requestFormat, request);
  return request;
}

export function withdrawRequest(call: ToolCall, project: Records): void {
  project.remove(`requests/${hashOf(call)}`);
}

/** The last day's requests, newest first. */
export function pendingApprovals(project: Records, now: number): ApprovalRequest[] {
  const requests = project.list("requests").flatMap((name) => project.read(name, requestFormat) ?? []);
  return requests.filter((request) => now - request.askedAt <= REQUEST_LIFE_MS).sort((a, b) => b.askedAt - a.askedAt);
}

export function dropOldRequests(project: Records, now: number): void {
  const pending = new Set(pendingApprovals(project, now).map((request) => `requests/${request.hash}`));
  for (const name of project.list("requests")) if (!pending.has(name)) project.remove(name);
}

/** Lets exactly that call through once, within half an hour. */
export function approve(project: Records, id: string, now: number): ApprovalRequest {
  const [request, twin] = pendingApprovals(project, now).filter((one) => [one.id, one.hash].includes(id.toLowerCase()));
  if (!request) {
    throw new CheckreinError(
      "CHECKREIN_NO_SUCH_REQUEST",
      `No request "${id}" is waiting in this project. \`checkrein approve\` lists those that are.`,
    );
  }
  if (twin) {
    throw new CheckreinError(
      "CHECKREIN_AMBIGUOUS_REQUEST",
      `Two requests share the id "${id}". Give the whole hash, which \`checkrein approve --json\` shows.`,
    );
  }
  project.write(`approvals/${request.hash}`, useFormat, { at: now });
  project.remove(`requests/${request.hash}`);
  return request;
}

/** Uses up the approval for this call, if there is one. */
export function spendApproval(call: ToolCall, { projectRecords, sessionRecords, now }: HookContext): boolean {
  const hash = hashOf(call);
  const approval = projectRecords.read(`approvals/${hash}`, useFormat);
  if (approval && projectRecords.remove(`approvals/${hash}`) && now - approval.at <= APPROVAL_LIFE_MS) {
    sessionRecords.write(`spent/${hash}`, useFormat, { at: now, callId: call.id });
    return true;
  }
  const spent = sessionRecords.read(`spent/${hash}`, useFormat);
  return spent?.callId !== undefined && spent.callId === call.id && now - spent.at <= SAME_CALL_MS;
}
