import fs from "node:fs";
import path from "node:path";
import { createScratch } from "@checkrein/testkit";
import { afterAll, expect, it } from "vitest";
import { findStateHome, projectRecords, pruneState, readTextFile, sessionRecords } from "../src/index.js";

const project = createScratch({ git: "none" });
afterAll(() => {
  project.remove();
});
const stateHome = findStateHome(project.env);
const records = projectRecords(stateHome, project.root);
const format = { version: 1, parse: (data: unknown) => data as { n: number } };

it("finds the state folder", () => {
  expect(findStateHome({ HOME: "/h" })).toBe("/h/.local/state/checkrein");
  expect(findStateHome({ HOME: "/h", XDG_STATE_HOME: "/x" })).toBe("/x/checkrein");
  expect(findStateHome({ XDG_STATE_HOME: "/x", CHECKREIN_HOME: "/c" })).toBe("/c");
});

it("keeps versioned records that only their owner can read", () => {
  records.write("list/a b", format, { n: 1 });
  expect(records.list("list")).toEqual(["list/a b"]);
  expect(records.read("list/a b", format)).toEqual({ version: 1, n: 1 });
  expect(fs.statSync(stateHome).mode & 0o777).toBe(0o700);
  expect([records.remove("list/a b"), records.remove("list/a b")]).toEqual([true, false]);
});

it("takes a damaged record for none, and refuses a newer one", () => {
  project.write({ [`${records.folder}/cut.json`]: '{"version":1,', [`${records.folder}/new.json`]: '{"version":2}' });
  expect(records.read("cut", format)).toBeUndefined();
  expect(() => records.read("new", format)).toThrow(/new\.json was written by a newer checkrein/);
});

it("keeps hostile ids inside the folder", () => {
  const session = sessionRecords(records, "../../x");
  expect(path.dirname(session.folder)).toBe(path.join(records.folder, "sessions"));
  session.write("../../escape", format, { n: 1 });
  expect(fs.existsSync(path.join(records.folder, "escape.json"))).toBe(false);
});

it("prunes idle sessions, then idle projects", () => {
  const days = (amount: number) => Date.now() + amount * 86_400_000;
  const session = sessionRecords(records, "idle");
  session.write("turn", format, { n: 1 });
  const remainingAfter = (amount: number) => {
    pruneState(stateHome, days(amount));
    return [session.folder, records.folder].map((folder) => fs.existsSync(folder));
  };
  expect([2, 4, 91].map(remainingAfter)).toEqual([
    [true, true],
    [false, true],
    [false, false],
  ]);
});

it("reads UTF-16, and refuses a file over 5 MiB", () => {
  const file = path.join(project.root, "config.json");
  expect(readTextFile(file)).toBeUndefined();
  fs.writeFileSync(file, "\uFEFF{ü}", "utf16le");
  expect(readTextFile(file)).toBe("\uFEFF{ü}");
  fs.writeFileSync(file, " ".repeat(5 * 2 ** 20 + 1));
  expect(() => readTextFile(file)).toThrow(/config\.json is over the limit of 5 MiB/);
});
