import { badUsage, nearest } from "@checkrein/contracts";
import { INBOX_FILE, readInbox, resolveInboxItem } from "@checkrein/inbox";
import { projectRoot } from "../project.js";
import { describeInboxItem } from "../reports/status.js";
import { printJson } from "../terminal.js";

export function listInbox({ json = false }): number {
  const { open, damagedLines } = readInbox(projectRoot());
  for (const line of damagedLines)
    console.error(`checkrein: ${INBOX_FILE}:${line}: this item is damaged. Delete the line.`);
  if (json) printJson({ items: open });
  else console.log(open.map(describeInboxItem).join("\n\n") || "Nothing is waiting.");
  return damagedLines.length > 0 ? 2 : 0;
}

export function resolveInbox(id: string, { json = false }): number {
  const root = projectRoot();
  if (!resolveInboxItem(root, id)) {
    const meant = nearest(
      id,
      readInbox(root).open.map((item) => item.id),
    );
    throw badUsage(`No open item is called ${id}. ${meant ? `Did you mean ${meant}?` : "The inbox is empty."}`);
  }
  if (json) printJson({ resolved: id });
  else console.log(`Resolved ${id}.`);
  return 0;
}
