// What waits for a person. The file is append-only, the last row of an id wins, and nothing expires.
import path from "node:path";
import { LOCAL_FOLDER } from "@checkrein/contracts";
import { recordFormat } from "@checkrein/contracts/schema";
import { appendLine, makeIgnoredFolder, readLines } from "@checkrein/workspace";
import * as z from "zod/mini";

export const INBOX_FILE = `${LOCAL_FOLDER}/inbox.jsonl`;

export interface InboxItem {
  /** `<kind>:<campaign>:<node>`, with `-` for a blank. */
  id: string;
  /** Such as `blocked`, `budget-exhausted` or `attest-mismatch`. */
  kind: string;
  campaign: string;
  node: string;
  /** What happened. */
  detail: string;
  /** What to do about it. */
  fix?: string;
  /** The first command that `fix` names, if it is right whatever the person finds. */
  command?: string;
  /** ISO 8601. */
  when: string;
  resolved: boolean;
  resolvedWhen?: string;
}

export type NewInboxItem = Pick<InboxItem, "kind" | "detail" | "fix" | "command"> &
  Partial<Pick<InboxItem, "campaign" | "node">>;

export interface Inbox {
  /** Oldest first. */
  open: InboxItem[];
  resolved: InboxItem[];
  /** The numbers of the file's lines that could not be read, each of which may have been an item. */
  damagedLines: number[];
}

const itemFormat = recordFormat<InboxItem>(1, () =>
  z.object({
    id: z.string(),
    kind: z.string(),
    campaign: z.string(),
    node: z.string(),
    detail: z.string(),
    fix: z.optional(z.string()),
    command: z.optional(z.string()),
    when: z.string(),
    resolved: z.boolean(),
    resolvedWhen: z.optional(z.string()),
  }),
);

export function readInbox(root: string): Inbox {
  const { entries, damaged } = readLines(path.join(root, INBOX_FILE), itemFormat);
  const latest = [...new Map(entries.map((item) => [item.id, item])).values()];
  const items = latest.sort((a, b) => Date.parse(a.when) - Date.parse(b.when));
  return {
    open: items.filter(({ resolved }) => !resolved),
    resolved: items.filter(({ resolved }) => resolved),
    damagedLines: damaged,
  };
}

export function inboxId({ kind, campaign = "", node = "" }: Omit<NewInboxItem, "detail">): string {
  return [kind, campaign || "-", node || "-"].join(":");
}

/** Returns false, and adds nothing, if an item with that id is open already. */
export function raiseInboxItem(root: string, item: NewInboxItem, now: number = Date.now()): boolean {
  const { kind, campaign = "", node = "", detail, fix, command } = item;
  const id = inboxId(item);
  if (readInbox(root).open.some((open) => open.id === id)) return false;
  append(root, { id, kind, campaign, node, detail, fix, command, when: new Date(now).toISOString(), resolved: false });
  return true;
}

/** Returns false if no open item has that id. */
export function resolveInboxItem(root: string, id: string, now: number = Date.now()): boolean {
  const item = readInbox(root).open.find((open) => open.id === id);
  if (item) append(root, { ...item, resolved: true, resolvedWhen: new Date(now).toISOString() });
  return item !== undefined;
}

function append(root: string, item: InboxItem): void {
  makeIgnoredFolder(path.join(root, LOCAL_FOLDER));
  appendLine(path.join(root, INBOX_FILE), { version: itemFormat.version, ...item });
}
