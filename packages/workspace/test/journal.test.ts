import { execFile } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { createScratch } from "@checkrein/testkit";
import { expect, it, onTestFinished } from "vitest";
import { Journal, readLines } from "../src/index.js";

function setUp(fileBytes?: number) {
  const scratch = createScratch({ git: "none" });
  onTestFinished(() => {
    scratch.remove();
  });
  const format = { version: 1, parse: (data: unknown) => data as { id: string } };
  return { folder: scratch.root, journal: new Journal(scratch.root, format, fileBytes) };
}

it("loses nothing when processes add to it, and start new files, at once", async () => {
  const { folder, journal } = setUp();
  const script = `import { Journal } from ${JSON.stringify(new URL("../dist/index.js", import.meta.url).href)};
    const journal = new Journal(process.argv[1], { version: 1 }, 300_000);
    for (let n = 0; n < 200; n++) journal.append({ id: process.pid + "-" + n, text: "x".repeat(1000) });`;
  const write = () => promisify(execFile)(process.execPath, ["--input-type=module", "-e", script, folder]);
  await Promise.all([write(), write(), write(), write()]);
  expect(new Set(journal.read().map(({ id }) => id)).size).toBe(800);
});

it("drops its oldest entries", () => {
  const { journal } = setUp(100);
  for (let n = 0; n < 100; n++) journal.append({ id: String(n) });
  const ids = journal.read().map(({ id }) => Number(id));
  expect(ids.length).toBeLessThan(25);
  expect(ids).toEqual(Array.from(ids, (_, at) => 100 - ids.length + at));
});

it("names a file that it cannot read", () => {
  const { folder } = setUp();
  fs.writeFileSync(path.join(folder, "inside"), "");
  expect(() => readLines(folder, { version: 1, parse: (data) => data })).toThrow(folder);
});

it("skips a torn line, and refuses a newer format", () => {
  const { folder, journal } = setUp();
  const file = path.join(folder, "current.jsonl");
  fs.writeFileSync(file, '{"version":1,"id":"to');
  journal.append({ id: "whole" });
  expect(journal.read()).toMatchObject([{ id: "whole" }]);
  fs.appendFileSync(file, '{"version":2}\n');
  expect(() => journal.read()).toThrow("newer checkrein");
});

it("reads a whole last line that has no newline, once, and comes back for a torn one", () => {
  const file = path.join(setUp().folder, "edited.jsonl");
  const format = { version: 1, parse: (data: unknown) => (data as { id?: string }).id };
  fs.writeFileSync(file, '{"version":1,"id":"a"}\n{"version":1,"id":"é"}');
  const first = readLines(file, format);
  expect(first).toMatchObject({ entries: ["a", "é"], damaged: [] });

  fs.appendFileSync(file, '\n{"version":1,"id":"to');
  const second = readLines(file, format, first.end);
  expect(second).toMatchObject({ entries: [], damaged: [] });
  fs.appendFileSync(file, 'rn"}\n{"version":1}');
  expect(readLines(file, format, second.end)).toMatchObject({ entries: ["torn"], damaged: [2] });
});
