import fs from "node:fs";
import path from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import * as z from "zod";
import type { AssertionPlugin, AssertionResult, AssertionSpec, Run } from "../../src/index.js";
import { storedRun } from "./runs.js";

const gives = (result: unknown, rest = {}): AssertionSpec => ({
  type: "predicate",
  fn: () => Promise.resolve(result as AssertionResult),
  ...rest,
});
const runs = (command: string): AssertionSpec => ({ type: "command-exits-zero", command });

describe("the verdict", () => {
  it("needs every assertion, and weighs their scores", async () => {
    const { grade } = storedRun();
    const half = gives({ passed: true, score: 0.5 });
    expect(await grade([gives(true, { weight: 3 }), half])).toMatchObject({ casePassed: true, caseScore: 0.875 });
    expect(await grade([gives(true, { weight: 3 }), gives(false)])).toMatchObject({
      casePassed: false,
      caseScore: 0.75,
    });
  });

  it("takes a threshold as an extra floor, never as a way to pass", async () => {
    const { assertions } = await storedRun().grade([
      gives({ passed: true, score: 0.5 }, { threshold: 0.5 }),
      gives({ passed: true, score: 0.5 }, { threshold: 0.6 }),
      gives({ passed: false, score: 0.9 }, { threshold: 0.6 }),
    ]);
    expect(assertions.map(({ passed }) => passed)).toEqual([true, false, false]);
  });

  it("leaves a case with no assertions ungraded", async () => {
    expect(await storedRun().grade([])).toEqual({
      schemaVersion: 1,
      casePassed: null,
      caseScore: null,
      assertions: [],
    });
  });

  it("fails a crashed run, however often and by whatever it is graded", async () => {
    const { grade } = storedRun({ metadata: { exitReason: "error" } });
    expect(await grade([gives(true)])).toMatchObject({ casePassed: false, caseScore: 1 });
    expect(await grade([gives(undefined)])).toMatchObject({ casePassed: false, caseScore: null });
    expect(await grade([])).toMatchObject({ casePassed: false, caseScore: null });
  });

  const circular: Record<string, unknown> = {};
  circular.self = circular;
  it.each([
    ["throws", { type: "predicate", fn: () => Promise.reject(new Error("No database.")) }, "No database."],
    ["says so", gives({ passed: true, score: 1, errorMessage: "No idea." }), "No idea."],
    ["gives nothing", gives(undefined), "must give"],
    ["gives a score out of range", gives({ passed: true, score: 7 }), "score"],
    ["gives a detail that cannot be stored", gives({ passed: true, score: 1, detail: circular }), "circular"],
  ])("is incomplete when an assertion %s, and the rest still run", async (_, spec, reason) => {
    const grading = await storedRun().grade([spec, gives(true)]);
    expect(grading).toMatchObject({
      casePassed: null,
      caseScore: null,
      incomplete: { exitReason: "done", phase: "grading" },
      assertions: [{ passed: false }, { passed: true }],
    });
    expect(grading.assertions[0]?.errorMessage).toContain(reason);
  });

  it("tells observers in order, and survives one that throws", async () => {
    const warn = vi.spyOn(process, "emitWarning").mockImplementation(() => undefined);
    onTestFinished(() => {
      warn.mockRestore();
    });
    const seen: string[] = [];
    const grading = await storedRun().grade([gives(true, { id: "a" }), gives(true, { id: "b" })], {
      onStart: ({ id }) => seen.push(`start ${id}`),
      onEnd({ id }) {
        seen.push(`end ${id}`);
        throw new Error("Oops.");
      },
    });
    expect(seen).toEqual(["start a", "end a", "start b", "end b"]);
    expect(grading.casePassed).toBe(true);
    expect(warn).toHaveBeenCalledWith("An observer failed: Oops.");
  });

  it("rejects when aborted, even if the assertion never ends, and cleans up", async () => {
    const { grade, temporary } = storedRun();
    const stop = new AbortController();
    const fn = (): Promise<boolean> => {
      stop.abort(new Error("Stop."));
      return new Promise(() => undefined);
    };
    await expect(grade([{ type: "predicate", fn }], { abortSignal: stop.signal })).rejects.toThrow("Stop.");
    expect(temporary()).toEqual([]);
  });
});

describe("the scratch workspace", () => {
  it("lets a build feed a later check, and gives the same verdict on a regrade", async () => {
    const { grade, workspace, temporary } = storedRun({ files: { "lib/a.js": "one", "in.txt": "two" } });
    const fn = ({ runDir }: Run): boolean => {
      fs.writeFileSync(path.join(runDir, "artifacts/mark"), "", { flag: "wx" });
      return true;
    };
    const specs = [
      { type: "glob-count", glob: "out/*", max: 0 },
      runs("mkdir out && mv in.txt out/"),
      { type: "file-contains", path: "out/in.txt", text: "two" },
      { type: "file-contains", path: "lib/a.js", text: "one" },
      { type: "predicate", fn },
      { type: "file-exists", path: "mark" },
    ];
    expect([(await grade(specs)).casePassed, (await grade(specs)).casePassed]).toEqual([true, true]);
    expect(fs.readdirSync(workspace).sort()).toEqual(["in.txt", "lib"]);
    expect(temporary()).toEqual([]);
  });

  it("is not made until an assertion could change something", async () => {
    const { grade, temporary } = storedRun({ files: { a: "" } });
    const copies: number[] = [];
    const onEnd = (): number => copies.push(temporary().length);
    await grade([{ type: "run-succeeded" }, { type: "file-exists", path: "a" }, runs("exit 0"), gives(true)], {
      onEnd,
    });
    expect(copies).toEqual([0, 0, 1, 1]);
  });

  it("has node_modules, modes and links, and no link leads back into the stored run", async () => {
    const files = { "node_modules/t/cli.sh": "#!/bin/sh\necho new > absolute\n", "kept.txt": "old", "locked/a": "" };
    const { scratch, check, workspace, temporary } = storedRun({ files });
    fs.chmodSync(path.join(workspace, "node_modules/t/cli.sh"), 0o755);
    fs.symlinkSync("t/cli.sh", path.join(workspace, "node_modules/tool"));
    fs.symlinkSync(path.join(workspace, "kept.txt"), path.join(workspace, "absolute"));
    expect(scratch.run("mkfifo", ["artifacts/pipe"]).exit).toBe(0);
    const graded = await check(runs("node_modules/tool && grep -q new kept.txt && chmod 500 locked"));
    expect(graded).toMatchObject({ passed: true });
    expect(scratch.read("artifacts/kept.txt")).toBe("old");
    expect(temporary()).toEqual([]);
  });

  it("takes hidden fixtures over whatever the agent put in their place", async () => {
    const { scratch, grade, workspace } = storedRun({ files: { "edited.txt": "cheat", "folder.txt/a": "" } });
    const names = ["edited.txt", "folder.txt", "link.txt", "linked/b.txt"];
    scratch.write({
      "../outside/b.txt": "untouched",
      ...Object.fromEntries(names.map((name) => [`../hidden/${name}`, "hidden"])),
    });
    fs.symlinkSync(path.join(scratch.folder, "outside"), path.join(workspace, "linked"));
    fs.symlinkSync(path.join(scratch.folder, "outside/b.txt"), path.join(workspace, "link.txt"));
    const specs = names.map((name) => ({ type: "file-contains", path: name, text: "hidden" }));
    expect(await grade(specs, { hiddenFixtures: path.join(scratch.folder, "hidden") })).toMatchObject({ caseScore: 1 });
    expect([scratch.read("../outside/b.txt"), scratch.read("artifacts/edited.txt")]).toEqual(["untouched", "cheat"]);
  });

  it("cannot judge files if it cannot be made", async () => {
    const { scratch, grade, temporary } = storedRun({ files: { a: "" } });
    const hiddenFixtures = path.join(scratch.folder, "absent");
    const grading = await grade([{ type: "run-succeeded" }, { type: "file-exists", path: "a" }], { hiddenFixtures });
    expect(grading).toMatchObject({ casePassed: null, assertions: [{ passed: true }, { passed: false }] });
    expect(grading.assertions[1]?.errorMessage).toContain(hiddenFixtures);
    expect(temporary()).toEqual([]);
  });

  it("is given to a custom assertion, also one that shadows a read-only built-in", async () => {
    const { scratch, grade } = storedRun({ files: { a: "" } });
    const plugin: AssertionPlugin<{ file: string }> = {
      type: "file-exists",
      pluginVersion: 1,
      configSchema: z.object({ type: z.literal("file-exists"), file: z.string() }),
      evaluate({ file }, { runDir }) {
        fs.rmSync(path.join(runDir, "artifacts", file));
        return { passed: true, score: 0.25, comment: "removed" };
      },
    };
    const { assertions } = await grade([{ type: "file-exists", file: "a", name: "Mine" }], {}, [plugin]);
    expect(assertions).toMatchObject([{ id: "file-exists:1", name: "Mine", score: 0.25, comment: "removed" }]);
    expect(scratch.exists("artifacts/a")).toBe(true);
  });
});
