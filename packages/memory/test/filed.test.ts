import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { fileLessons, loadLessons, priorsFor, readFiledLessons, recallMap } from "../src/index.js";
import { STORE, daysAgo, item, project } from "./project.js";

const COMMITTED = ".checkrein/filed-lessons.jsonl";
const identities = (root: string) => readFiledLessons(root).map(({ identity }) => identity);

describe("filing", () => {
  it.each(["never-recorded", "../../../r1"])("needs a recorded run, which %s is not", async (runId) => {
    await expect(fileLessons(project().root, runId)).rejects.toMatchObject({ code: "CHECKREIN_NO_RUN" });
  });

  it("skips and reports an invalid item, and files and reports an empty class", async () => {
    const { filed, problems } = await project().file("r1", [
      item("a", { claim: "short" }),
      null,
      item("b", { classKey: " | " }),
    ]);
    expect(filed.map(({ dedupeKey, classKey }) => [dedupeKey, classKey])).toEqual([["b", undefined]]);
    expect(problems).toEqual([
      expect.stringMatching(/^memory\[0\].*"claim"/),
      expect.stringMatching(/^memory\[1\]/),
      expect.stringMatching(/no class/),
    ]);
  });

  it("counts each run once, whatever an item says of its own history", async () => {
    const { file, root } = project();
    await file("r1", [item("a", { classKey: "Missing Key|I18N", arrivals: 9, provenance: { runId: "forged" } })], {
      when: daysAgo(9),
    });
    expect((await fileLessons(root, "r1")).filed).toEqual([]);
    await file("r2", [item("b", { classKey: "missing_key.i18n" })], { when: daysAgo(8) });
    const { filed } = await file("r3", [item("a", { classKey: "missing key|i18n", status: "killed" })], {
      when: daysAgo(7),
    });
    expect(filed).toMatchObject([
      {
        classKey: "missing-key.i18n",
        arrivals: 2,
        classArrivals: 3,
        firstSeen: daysAgo(9),
        establishedWhen: daysAgo(7),
        supersededBy: "r3",
      },
    ]);
    expect(readFiledLessons(root)[0]).toMatchObject({
      latest: { status: "killed" },
      history: [{ arrivals: 1, provenance: { runId: "r1" } }, {}],
    });
  });

  it("loses no row to runs that are filed at once", async () => {
    const { file, root } = project();
    await Promise.all([1, 2, 3, 4, 5].map((run) => file(`r${run}`, [item("same"), item(`own${run}`)])));
    expect(identities(root)).toHaveLength(6);
    expect(readFiledLessons(root).find(({ identity }) => identity === "review|same")?.latest.arrivals).toBe(5);
  });

  it("shares the store among worktrees, and keeps it when one is removed or cleaned", async () => {
    const { file, git, root, folder } = project();
    const other = path.join(folder, "other");
    git("worktree", "add", "--quiet", other);
    await file("r1", [item("a")], { root: other });
    git("worktree", "remove", "--force", other);
    git("clean", "-fdx");
    expect(identities(root)).toEqual(["review|a"]);
  });

  it("takes the earlier rows along into a committed store, and counts none twice", async () => {
    const { file, root, read } = project();
    await file("r1", [item("a")]);
    await file("r2", [item("a")], { commit: true });
    expect(read(COMMITTED).trim().split("\n")).toHaveLength(2);
    expect(readFiledLessons(root)[0]?.history).toHaveLength(2);
  });

  it("keeps what was filed before `git init`", async () => {
    const { file, root, git } = project({}, { git: "none" });
    await file("r1", [item("a")]);
    git("init", "--quiet");
    expect(identities(root)).toEqual(["review|a"]);
  });

  it.each([
    ["{torn", /filed-lessons.jsonl:2: .*not valid JSON/],
    ['{"tag":"x"}', /filed-lessons.jsonl:2: .*"dedupeKey"/],
    ['{"version":2}', /newer checkrein/],
  ])("refuses a store with the line %s", async (line, message) => {
    const { file, root } = project();
    await file("r1", [item("a")]);
    fs.appendFileSync(path.join(root, STORE), line);
    expect(() => readFiledLessons(root)).toThrow(message);
    await expect(file("r2", [item("b")])).rejects.toThrow(message);
  });
});

describe("the map for a finder", () => {
  it("has each tag that was asked for, also an empty one, without what is superseded", async () => {
    const { file, root } = project();
    await file("r1", [
      item("a"),
      item("b", { status: "killed", objection: "No." }),
      item("c", { status: "superseded" }),
    ]);
    expect(loadLessons(root, ["review", "none"])).toEqual({
      review: { keys: ["b", "a"], killed: [{ claim: item("b").claim, objection: "No." }] },
      none: { keys: [], killed: [] },
    });
  });

  it("through recall has the most relevant first, and at most 40 keys, 10 kills and 5 priors", async () => {
    const { file, root } = project();
    await file("r1", [item("old", { claim: "The webhook signature is not checked" })], { when: daysAgo(90) });
    await file(
      "r2",
      Array.from({ length: 60 }, (_, n) => item(`k${n}`, { status: "killed", objection: "long\n".repeat(200) })),
    );
    const { map } = await recallMap(root, { tags: ["review"], query: "webhook" });
    expect([map.review?.keys[0], map.review?.keys.length, map.review?.killed.length]).toEqual(["old", 40, 10]);
    expect(priorsFor(map, "review")).toEqual(Array.from({ length: 5 }, () => expect.stringMatching(/^.{300,400}$/)));
  });
});
