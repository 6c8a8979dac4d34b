import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { outcomeOf, storedRun, type Row } from "./runs.js";

const MIB = 1024 * 1024;
const files = {
  "notes.txt": "TODO one\ntodo two\nTODO a.c\n",
  "data.json": '\uFEFF{"a":[{"b":1,"c":null}],"x/y":{"~":"s"},"":0}',
  "src/a.ts": "",
  "src/deep/.b.ts": "",
  "src/folder.ts/c.js": "",
  "node_modules/p/i.ts": "",
};
const notes = { path: "notes.txt" };
const json = { type: "json-pointer-equals", path: "data.json" };

describe("file assertions", () => {
  it.each<Row>([
    ["passes", { type: "file-exists", path: "./src/../notes.txt" }],
    ["passes", { type: "file-exists", path: "events.jsonl", in: "cwd" }],
    ["fails", { type: "file-exists", path: "events.jsonl" }],
    ["fails", { type: "file-exists", path: "src" }],
    ["fails", { type: "file-exists", path: "notes.txt/inside" }],
    ["passes", { type: "file-contains", ...notes, text: "a.c" }],
    ["fails", { type: "file-contains", ...notes, text: "o.e" }],
    ["fails", { type: "file-contains", path: "absent", text: "a" }],
    ["passes", { type: "file-matches", ...notes, pattern: "^TODO two$", flags: "gim" }],
    ["fails", { type: "file-matches", ...notes, pattern: "^todo two$" }],
    ["passes", { type: "file-regex-set", ...notes, patterns: ["one", "two"], mode: "all" }],
    ["fails", { type: "file-regex-set", ...notes, patterns: ["one", "six"], mode: "all" }],
    ["passes", { type: "file-regex-set", ...notes, patterns: ["six", "ONE"], mode: "any", flags: "i" }],
    ["fails", { type: "file-regex-set", ...notes, patterns: ["six", "ONE"], mode: "any" }],
    ["passes", { type: "file-regex-set", ...notes, patterns: ["six", "ONE"], mode: "none" }],
    ["fails", { type: "file-regex-set", ...notes, patterns: ["six", "one"], mode: "none" }],
    ["fails", { type: "file-regex-set", path: "absent", patterns: ["six"], mode: "none" }],
    ["passes", { type: "file-regex-count", ...notes, pattern: "TODO", min: 2, max: 2 }],
    ["fails", { type: "file-regex-count", ...notes, pattern: "TODO", flags: "i", max: 2 }],
    ["fails", { type: "file-regex-count", ...notes, pattern: "TODO", min: 3 }],
    ["fails", { type: "file-regex-count", path: "absent", pattern: "TODO", max: 0 }],
    ["passes", { type: "glob-count", glob: "**/*.ts", min: 2, max: 2 }],
    ["passes", { type: "glob-count", glob: "node_modules/**", min: 1 }],
    ["passes", { type: "glob-count", glob: "*.jsonl", in: "cwd", min: 1 }],
    ["fails", { type: "glob-count", glob: "src/*.ts", min: 2 }],
    ["fails", { type: "glob-count", glob: "./src/*.ts", max: 0 }],
    ["passes", { ...json, pointer: "/a/0", value: { c: null, b: 1 } }],
    ["passes", { ...json, pointer: "/a/0/c", value: null }],
    ["passes", { ...json, pointer: "/a/length", value: 1 }],
    ["passes", { ...json, pointer: "/x~1y/~0", value: "s" }],
    ["passes", { ...json, pointer: "/", value: 0 }],
    ["passes", { ...json, pointer: "$.a[0].b", value: 1 }],
    ["passes", { ...json, type: "json-path-equals", pointer: "$['x/y'].~", value: "s" }],
    ["fails", { ...json, pointer: "/a/0", value: { b: 1 } }],
    ["fails", { ...json, pointer: "/a/0/b", value: "1" }],
    ["fails", { ...json, pointer: "/a/0/d", value: null }],
    ["fails", { ...json, pointer: "/a/00/b", value: 1 }],
    ["fails", { ...json, pointer: "/__proto__", value: {} }],
    ["fails", { ...json, pointer: "/x~1y/~0/length", value: 1 }],
    ["fails", { ...json, ...notes, pointer: "", value: null }],
  ])("%s: %j", async (outcome, spec) => {
    expect(await outcomeOf(spec, { files })).toBe(outcome);
  });

  it("follows no symlink, to a file or through a folder", async () => {
    const { check, workspace } = storedRun({ files });
    fs.symlinkSync("notes.txt", path.join(workspace, "link.txt"));
    fs.symlinkSync("..", path.join(workspace, "up"));
    for (const file of ["link.txt", "up/events.jsonl"]) {
      const comment = `${file} crosses a symlink`;
      expect(await check({ type: "file-exists", path: file })).toMatchObject({ passed: false, comment });
    }
    expect(await check({ type: "glob-count", glob: "{link.txt,up/**}", max: 0 })).toMatchObject({ passed: true });
  });

  it("is not fooled by a workspace that is itself a link", async () => {
    const { grade, workspace } = storedRun({ files });
    fs.renameSync(workspace, `${workspace}-elsewhere`);
    fs.symlinkSync(`${workspace}-elsewhere`, workspace);
    const grading = await grade([
      { type: "file-exists", ...notes },
      { type: "glob-count", glob: "*", min: 1 },
      { type: "command-exits-zero", command: "exit 0" },
    ]);
    expect(grading).toMatchObject({ casePassed: false, caseScore: 0 });
  });

  it.each([
    [10 * MIB, { type: "file-contains", text: "1" }],
    [10 * MIB, { type: "json-pointer-equals", pointer: "", value: 1 }],
    [5 * MIB, { type: "file-matches", pattern: "1" }],
    [5 * MIB, { type: "file-regex-count", pattern: "1", min: 1 }],
    [5 * MIB, { type: "file-regex-set", patterns: ["2"], mode: "none" }],
  ])("reads %i bytes and no more for %j", async (limit, spec) => {
    const { check } = storedRun({ files: { fits: "1".padEnd(limit), over: "1".padEnd(limit + 1) } });
    expect(await check({ ...spec, path: "fits" })).toMatchObject({ passed: true });
    const comment = `over is ${limit + 1} bytes, over the limit of ${limit}`;
    expect(await check({ ...spec, path: "over" })).toMatchObject({ passed: false, comment });
  });

  it("stops a catastrophic regex without a verdict, while other gradings go on", async () => {
    const { grade, check } = storedRun({ files: { a: `${"a".repeat(60)}!` } });
    const order: string[] = [];
    const slow = grade([{ type: "file-regex-set", path: "a", patterns: ["^(a+)+$"], mode: "none" }]).finally(() =>
      order.push("slow"),
    );
    await check({ type: "command-exits-zero", command: "exit 0" });
    order.push("quick");
    const grading = await slow;
    expect(order).toEqual(["quick", "slow"]);
    expect(grading.casePassed).toBeNull();
    expect(grading.assertions[0]?.errorMessage).toContain("stopped after 2 s");
  });

  it("finishes a search that is too long for the main thread", async () => {
    const spec = { type: "file-regex-count", path: "a", pattern: "a", min: 1 };
    const graded = await storedRun({ files: { a: "a".repeat(1_500_000) } }).check(spec);
    expect(graded).toMatchObject({ passed: true, detail: { count: 1_500_000 } });
  });
});

describe("command-exits-zero", () => {
  const type = "command-exits-zero";

  it.each<Row>([
    ["passes", { type, command: "test -f notes.txt && test -d src" }],
    ["passes", { type, command: "test -f events.jsonl", in: "cwd" }],
    ["passes", { type, command: "test -f a.ts", cwd: "artifacts/src" }],
    ["fails", { type, command: "exit 0", cwd: "src" }],
    ["fails", { type, command: "exit 0", cwd: "events.jsonl" }],
    ["fails", { type, command: "no-such-program" }],
  ])("%s: %j", async (outcome, spec) => {
    expect(await outcomeOf(spec, { files })).toBe(outcome);
  });

  it("keeps the exit code and both ends of each stream", async () => {
    const command = `node -e 'console.log("<" + "x".repeat(9000) + ">")'; echo bad >&2; exit 3`;
    const { detail } = await storedRun().check({ type, command });
    const stdout = `<${"x".repeat(1999)}\n[5003 characters cut]\n${"x".repeat(1998)}>\n`;
    expect(detail).toMatchObject({ exitCode: 3, signal: null, stdout, stderr: "bad\n" });
  });

  it("fails a command that is killed or never ends", async () => {
    const { check } = storedRun();
    expect(await check({ type, command: "kill -TERM $$" })).toMatchObject({ detail: { signal: "SIGTERM" } });
    const late = await check({ type, command: "sleep 600", timeoutMs: 50 });
    expect(late).toMatchObject({ passed: false, detail: { exitCode: null, timedOut: true } });
  });

  it.each([
    [{}, "C - -"],
    [{ inheritEnv: ["ONE"] }, "C 1 -"],
    [{ inheritEnv: true }, "C 1 2"],
    [{ inheritEnv: true, env: { TWO: "own" } }, "C 1 own"],
  ])("with %j sees only %s", async (fields, seen) => {
    const { check, env } = storedRun();
    const command = 'printf "%s" "$LC_ALL ${ONE:--} ${TWO:--}"';
    const graded = await check({ type, command, ...fields }, { env: { ...env, LC_ALL: "C", ONE: "1", TWO: "2" } });
    expect(graded.detail).toMatchObject({ stdout: seen });
  });
});
