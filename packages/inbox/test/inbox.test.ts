import fs from "node:fs";
import { INBOX_FILE, raiseInboxItem, readInbox, resolveInboxItem } from "@checkrein/inbox";
import { createScratch } from "@checkrein/testkit";
import { expect, it, onTestFinished } from "vitest";

function project() {
  const scratch = createScratch();
  onTestFinished(() => {
    scratch.remove();
  });
  return scratch;
}

it("raises an open item once, and again after it was resolved", () => {
  const { root, ...scratch } = project();
  const item = { kind: "blocked", node: "deploy", detail: "Needs a key." };
  expect([raiseInboxItem(root, item, 0), raiseInboxItem(root, { ...item, detail: "Again." })]).toEqual([true, false]);
  const row = { ...item, id: "blocked:-:deploy", campaign: "", when: "1970-01-01T00:00:00.000Z" };
  expect(readInbox(root)).toEqual({ open: [{ ...row, resolved: false }], resolved: [], damagedLines: [] });

  const before = scratch.read(INBOX_FILE);
  expect([resolveInboxItem(root, row.id, 1000), resolveInboxItem(root, row.id)]).toEqual([true, false]);
  expect(readInbox(root).resolved).toEqual([{ ...row, resolved: true, resolvedWhen: "1970-01-01T00:00:01.000Z" }]);
  expect(scratch.read(INBOX_FILE).startsWith(before)).toBe(true);
  expect(raiseInboxItem(root, item)).toBe(true);
  expect(scratch.git("status", "--porcelain")).toBe("");
});

it("keeps the items around a torn line and names it, and refuses a newer format", () => {
  const { root } = project();
  raiseInboxItem(root, { kind: "a", detail: "" });
  fs.appendFileSync(`${root}/${INBOX_FILE}`, '{"version":1,"id":"b');
  raiseInboxItem(root, { kind: "c", campaign: "audit", detail: "" });
  expect(readInbox(root)).toMatchObject({ open: [{ id: "a:-:-" }, { id: "c:audit:-" }], damagedLines: [3] });

  fs.appendFileSync(`${root}/${INBOX_FILE}`, '{"version":2}\n');
  expect(() => readInbox(root)).toThrow(/newer checkrein/);
});
