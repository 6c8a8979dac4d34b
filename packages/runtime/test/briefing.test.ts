import { findStateHome } from "@checkrein/workspace";
import { describe, expect, it } from "vitest";
import { activity, briefing, fitToBudget, isNewer, storeLatestVersion, type BriefingPart } from "../src/index.js";
import { session } from "./session.js";

const START = { kind: "session-start", isAfterCompaction: false };
const briefed = (parts: BriefingPart[] = [], options = {}) =>
  session({ features: [activity, briefing({ version: "1.2.3", parts })], ...options });

describe("the briefing", () => {
  it("gives the checks, the branch, the changes, the metric and a newer version, once for sibling hooks", async () => {
    const { project, send, ran, clock } = briefed([], {
      files: { "checkrein.config.json": '{ "checks": { "test": "make test" } }', a: "", b: "" },
    });
    for (const subject of ["Second", "Third", "Fourth"]) project.git("commit", "--allow-empty", "-m", subject);
    project.write({ a: "changed", b: "changed", "new/1": "", "new/2": "" });
    project.git("add", "a");
    storeLatestVersion(findStateHome(project.env), "1.10.0", clock.now);
    await ran("ls");

    expect((await send(START)).context?.split("\n")).toEqual([
      expect.stringContaining("`make test` must pass"),
      expect.stringMatching(/^Branch: \w+\./),
      ...["Fourth", "Third", "Second"].map((subject) => expect.stringContaining(subject)),
      "Uncommitted files: 1 staged, 1 unstaged, 2 untracked.",
      "Last 7 days: 100% of 1 call passed at the first try.",
      "checkrein 1.2.3; 1.10.0 is available.",
    ]);
    expect(await send(START)).toEqual({});
  });

  it("names a harness script as a check, once, whether or not the config does", async () => {
    for (const config of ["{}", '{ "checks": { "all": "bash scripts/harness.sh --full" } }']) {
      const { send } = briefed([], { files: { "scripts/harness.sh": "", "checkrein.config.json": config } });
      expect((await send(START)).context).toContain("If you change code, `bash scripts/harness.sh --full` must pass");
    }
  });

  it("comes again after compaction, once for its two events, with the last test run", async () => {
    const { send, ran, wait, say } = briefed();
    await send(START);
    await ran("npm test", { exit: 1, hasFailed: true, output: "2 failed" });
    expect(await send({ kind: "compaction" })).toEqual({});
    const again = { ...START, isAfterCompaction: true };
    expect((await send(again)).context).toMatch(/^The conversation was compacted[^]*had 2 failures/);
    expect(await say("Go on.")).toEqual({});
    wait(31_000);
    expect(await send(again)).toHaveProperty("context");
  });

  it("waits for an event at which the host can carry it", async () => {
    const { send, say } = briefed([], { can: { context: ["prompt"] } });
    expect([await send(START), await say("One."), await say("Two.")]).toEqual([
      {},
      { context: expect.stringContaining("Branch") },
      {},
    ]);
  });

  it("blanks only a part that fails or hangs, and says so", async () => {
    const { send } = briefed([
      { name: "broken", collect: () => Promise.reject(new Error("boom")) },
      { name: "hung", collect: () => new Promise(() => undefined) },
      { name: "mine", collect: () => "Mine." },
    ]);
    expect(await send(START)).toEqual({
      context: expect.stringMatching(/checkrein 1\.2\.3\.\nMine\.$/),
      notice: expect.stringMatching(/broken part: boom\n.*hung part: it took too long/),
    });
  });

  it("stays within the budget as a whole", async () => {
    const long = { name: "long", collect: () => "A line of text.\n".repeat(400) };
    const { context = "" } = await briefed([long, long]).send(START);
    expect(context.length).toBeLessThanOrEqual(8000);
    expect(context).toMatch(/text\.\n\[\d+ more characters cut\]$/);
  });

  it("can be switched off", async () => {
    const files = { "checkrein.config.json": '{ "session": { "briefing": false } }' };
    expect(await briefed([], { files }).send(START)).toEqual({});
  });
});

it.each([
  ["short", "short"],
  [`one\ntwo\n${"x".repeat(50)}`, "one\ntwo\n[51 more characters cut]"],
  ["x".repeat(50), "[50 more characters cut]"],
])("fits %j to 40 characters", (text, fitted) => {
  expect(fitToBudget(text, 40)).toBe(fitted);
});

it.each([
  ["1.10.0", "1.9.9", true],
  ["1.0.0", "1.0.0", false],
  ["1.0.0", "1.0.0-beta.1", true],
  ["0.9.0", "1.0.0-beta.1", false],
])("%s is newer than %s: %s", (release, than, expected) => {
  expect(isNewer(release, than)).toBe(expected);
});
