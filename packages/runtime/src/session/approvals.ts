// An approval is a record, kept outside the project, of one call's content hash.
import {
  CheckreinError,
  type GuardContext,
  type HookContext,
  type Prompt,
  type Records,
  type ToolCall,
} from "@checkrein/contracts";
import { recordFormat } from "@checkrein/contracts/schema";
import { findRepository, maskPlainSecrets, projectRecords } from "@checkrein/workspace";
import * as z from "zod/mini";
import { hashOf, sight, type Sighting } from "./sightings.js";

/** A call that a rule asked about. */
export interface ApprovalRequest {
  /** The start of the hash, for people to type. */
  id: string;
  hash: string;
  /** What the call would do. Long content is cut, plain secrets are masked, and an `input` is JSON text. */
  actions: GuardContext[];
  title: string;
  reason: string;
  /** Epoch milliseconds. */
  askedAt: number;
}

const REQUEST_LIFE_MS = 24 * 60 * 60_000;
const APPROVAL_LIFE_MS = 30 * 60_000;

const SHOWN_CHARACTERS = 4000;

const requestFormat = recordFormat<ApprovalRequest>(1, () => {
  const text = z.optional(z.string());
  const actionSchema = z.object({
    tool: z.string(),
    command: text,
    filePath: text,
    content: text,
    oldString: text,
    input: text,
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
const grantFormat = recordFormat(1, () => z.object({ at: z.number(), nonce: z.number() }));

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
    hunks: undefined,
    input: cut(mask(JSON.stringify(action.input))),
  }));
  const reason = maskPlainSecrets(ask.reason);
  const request = { id: hash.slice(0, 8), hash, actions, title: ask.title, reason, askedAt: now };
  approvalRecords(stateHome, root).write(`requests/${hash}`, requestFormat, request);
  return request;
}

/** For a call that has run. */
export function closeRequest(hash: string, records: Records): void {
  records.remove(`requests/${hash}`);
  records.remove(`approvals/${hash}`);
}

/** The last day's requests, newest first. */
export function pendingApprovals(records: Records, now: number): ApprovalRequest[] {
  const requests = records.list("requests").flatMap((name) => records.read(name, requestFormat) ?? []);
  return requests.filter((request) => now - request.askedAt <= REQUEST_LIFE_MS).sort((a, b) => b.askedAt - a.askedAt);
}

export function dropOldRequests(records: Records, now: number): void {
  const pending = new Set(pendingApprovals(records, now).map((request) => `requests/${request.hash}`));
  for (const name of records.list("requests")) if (!pending.has(name)) records.remove(name);
  for (const name of records.list("approvals")) {
    if (now - (records.read(name, grantFormat)?.at ?? 0) > APPROVAL_LIFE_MS) records.remove(name);
  }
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
  grantOnce(records, `approvals/${request.hash}`, now);
  records.remove(`requests/${request.hash}`);
  return request;
}

/** Uses up the approval for this call, if there is one. */
export function spendApproval(hash: string, use: Sighting, records: Records): boolean {
  return spendOnce(records, `approvals/${hash}`, use, APPROVAL_LIFE_MS);
}

/** Whether a grant is there, still good, and first used by this call. Sibling hooks of one call are one use. */
export function spendOnce(records: Records, name: string, use: Sighting, lifeMs: number): boolean {
  const grant = records.read(name, grantFormat);
  return grant !== undefined && use.at - grant.at <= lifeMs && sight(records, `grant-${grant.nonce}`, use).index === 0;
}

/** Replaces an earlier grant of that name, used or not. */
export function grantOnce(records: Records, name: string, at: number): void {
  records.write(name, grantFormat, { at, nonce: Math.floor(Math.random() * 2 ** 52) });
}
