// An approval is a record, kept outside the records, of one call's content hash.
import {
  CheckreinError,
  type GuardContext,
  type HookContext,
  type Prompt,
  type Records,
  type ToolCall,
} from "@checkrein/contracts";
import { recordFormat } from "@checkrein/contracts/schema";
import { findRepository, projectRecords, sha256 } from "@checkrein/workspace";
import * as z from "zod/mini";
import { maskPlainSecrets } from "./log/mask.js";

/** A call that a rule asked about. */
export interface ApprovalRequest {
  /** The start of the hash, for people to type. */
  id: string;
  hash: string;
  /** What the call would do. Long content is cut, and plain secrets are masked. */
  actions: GuardContext[];
  title: string;
  reason: string;
  /** Epoch milliseconds. */
  askedAt: number;
}

const REQUEST_LIFE_MS = 24 * 60 * 60_000;
const APPROVAL_LIFE_MS = 30 * 60_000;
/** Hooks wired twice see one call twice, within moments. */
const SAME_CALL_MS = 5000;

const SHOWN_CHARACTERS = 4000;

const requestFormat = recordFormat<ApprovalRequest>(1, () => {
  const text = z.optional(z.string());
  const actionSchema = z.object({
    tool: z.string(),
    command: text,
    filePath: text,
    content: text,
    oldString: text,
    cwd: text,
    isDelete: z.optional(z.boolean()),
  });
  return z.object({
    id: z.string(),
    hash: z.string(),
    actions: z.array(actionSchema),
    title: z.string(),
    reason: z.string(),
    askedAt: z.number(),
  });
});
const useFormat = recordFormat(1, () => z.object({ at: z.number(), callId: z.optional(z.string()) }));

export function hashOf(call: ToolCall): string {
  return sha256(JSON.stringify(call.actions));
}

/** Shared by a repository's worktrees, so that a person can approve from any of them. */
export function approvalRecords(stateHome: string, root: string): Records {
  return projectRecords(stateHome, findRepository(root)?.commonDir ?? root);
}

export function requestApproval(call: ToolCall, ask: Prompt, { stateHome, root, now }: HookContext): ApprovalRequest {
  const hash = hashOf(call);
  const cut = (whole?: string): string | undefined =>
    whole && whole.length > SHOWN_CHARACTERS
      ? `${whole.slice(0, SHOWN_CHARACTERS)}\n[${whole.length - SHOWN_CHARACTERS} more characters]`
      : whole;
  const mask = (whole?: string): string | undefined => whole && maskPlainSecrets(whole);
  const actions = call.actions.map((action) => ({
    ...action,
    command: mask(action.command),
    content: cut(mask(action.content)),
    oldString: cut(mask(action.oldString)),
  }));
  const reason = maskPlainSecrets(ask.reason);
  const request = { id: hash.slice(0, 8), hash, actions, title: ask.title, reason, askedAt: now };
  approvalRecords(stateHome, root).write(`requests/${hash}`, requestFormat, request);
  return request;
}

export function withdrawRequest(call: ToolCall, records: Records): void {
  records.remove(`requests/${hashOf(call)}`);
}

/** The last day's requests, newest first. */
export function pendingApprovals(records: Records, now: number): ApprovalRequest[] {
  const requests = records.list("requests").flatMap((name) => records.read(name, requestFormat) ?? []);
  return requests.filter((request) => now - request.askedAt <= REQUEST_LIFE_MS).sort((a, b) => b.askedAt - a.askedAt);
}

export function dropOldRequests(records: Records, now: number): void {
  const pending = new Set(pendingApprovals(records, now).map((request) => `requests/${request.hash}`));
  for (const name of records.list("requests")) if (!pending.has(name)) records.remove(name);
}

/** Lets exactly that call through once, within half an hour. */
export function approve(records: Records, id: string, now: number): ApprovalRequest {
  const [request, twin] = pendingApprovals(records, now).filter((one) => [one.id, one.hash].includes(id.toLowerCase()));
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
  records.write(`approvals/${request.hash}`, useFormat, { at: now });
  records.remove(`requests/${request.hash}`);
  return request;
}

/** Uses up the approval for this call, if there is one. */
export function spendApproval(call: ToolCall, { stateHome, root, sessionRecords, now }: HookContext): boolean {
  const records = approvalRecords(stateHome, root);
  const hash = hashOf(call);
  const approval = records.read(`approvals/${hash}`, useFormat);
  if (approval && records.remove(`approvals/${hash}`) && now - approval.at <= APPROVAL_LIFE_MS) {
    sessionRecords.write(`spent/${hash}`, useFormat, { at: now, callId: call.id });
    return true;
  }
  const spent = sessionRecords.read(`spent/${hash}`, useFormat);
  return spent?.callId !== undefined && spent.callId === call.id && now - spent.at <= SAME_CALL_MS;
}
