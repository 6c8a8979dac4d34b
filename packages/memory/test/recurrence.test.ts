import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { checkRecurrences, scanRecurrences } from "../src/index.js";
import { ARCHIVE, LESSONS, STORE, bullet, daysAgo, item, project } from "./project.js";

const MANIFEST = ".checkrein/recurrence.json";
const manifest = (...checks: object[]) => ({ [MANIFEST]: JSON.stringify({ checks }) });
const categories = ({ findings }: Awaited<ReturnType<typeof checkRecurrences>>) =>
  findings.map(({ status, category }) => `${status} ${category}`);

describe("what recurs", () => {
  const locale = { classKey: "locale" };
  it.each<[string, object[][], string[]]>([
    ["one identity in two runs", [[item("a")], [item("a")]], ["review|a"]],
    ["one class in two runs", [[item("a", locale)], [item("b", locale)]], ["review|locale"]],
    ["a class, for its members", [[item("a", locale)], [item("a", locale)]], ["review|locale"]],
    ["a class twice in one run", [[item("a", locale), item("b", locale)]], []],
    ["one key under two tags", [[item("a")], [item("a", { tag: "other" })]], []],
    ["an identity that was killed at last", [[item("a")], [item("a")], [item("a", { status: "killed" })]], []],
    ["a class with one member killed", [[item("a", locale)], [item("b", { ...locale, status: "killed" })]], []],
    ["an identity that came back after a kill", [[item("a", { status: "killed" })], [item("a")]], ["review|a"]],
    ["an identity that was only superseded", [[item("a")], [item("a", { status: "superseded" })]], []],
  ])("%s", async (_, runs, identities) => {
    const { file, root } = project();
    for (const [run, items] of runs.entries()) await file(`r${run}`, items, { when: daysAgo(30 - run) });
    expect(scanRecurrences(root).recurrences.map(({ identity }) => identity)).toEqual(identities);
  });

  it("written lessons of one class with different stamps, archived ones too, and never for wording alone", () => {
    const { root } = project({
      [LESSONS]: [
        bullet(1, "New [TRIGGERS class:Locale_Key]"),
        bullet(2, "A [TRIGGERS class:once]"),
        bullet(2, "B [TRIGGERS class:once]"),
        bullet(3, "Same"),
        bullet(4, "Same"),
      ].join(""),
      [ARCHIVE]: bullet(99, "Old [TRIGGERS class:locale-key]"),
    });
    expect(scanRecurrences(root)).toMatchObject({
      recurrences: [
        {
          identity: "written|locale-key",
          claim: "New",
          runs: ["2026-02-22 12:00", "2026-05-31 12:00"],
          hasCheck: false,
        },
      ],
      unclassed: { written: 2 },
    });
  });
});

describe("the check", () => {
  it("is dormant with no store and no manifest", async () => {
    expect(await checkRecurrences(project())).toMatchObject({ result: "DORMANT", findings: [] });
  });

  it("is red, with the runs, the claim and an entry to fill in, until a check for that very identity passes", async () => {
    const made = project(manifest({ identity: "review|*", command: "true" }));
    for (const run of ["r1", "r2"]) await made.file(run, [item("a")]);
    expect((await checkRecurrences(made)).findings).toMatchObject([
      {
        status: "red",
        message: expect.stringContaining("r1, r2"),
        detail: expect.stringMatching(/A finding.*\n.*"identity":"review\|a"/),
      },
    ]);
    made.write(manifest({ identity: "review|a", command: "true" }));
    expect(await checkRecurrences(made)).toMatchObject({ result: "GREEN" });
    fs.rmSync(path.join(made.root, MANIFEST));
    expect(await checkRecurrences(made)).toMatchObject({ result: "RED" });
  });

  it.each([
    ["exit 3", 3, 3, []],
    ["exit 1", undefined, 1, ["red recurrence.failed"]],
    ["true", 1, 0, ["red recurrence.failed"]],
    ["no-such-program-here", 127, null, ["red recurrence.not_run"]],
    ["kill -9 $$", 137, null, ["red recurrence.not_run"]],
  ])("runs `%s` with expectExit %s, though there is no store", async (command, expectExit, exit, found) => {
    const report = await checkRecurrences(project(manifest({ identity: "a|b", command, expectExit })));
    expect([report.checks[0]?.exit, categories(report)]).toEqual([exit, found]);
  });

  it.each([
    ["written|Applied_Migration", ["written|applied-migration"]],
    ["review|Missing Key|i18n", ["review|missing-key.i18n"]],
    ["review|src-a.ts", ["review|src-a.ts"]],
    ["review|src/a.ts", []],
    ["Review|missing-key.i18n", []],
  ])("takes a check for %s to answer %j", async (identity, answered) => {
    const { root, file } = project({
      [LESSONS]: [1, 2].map((days) => bullet(days, "x [TRIGGERS class:Applied_Migration]")).join(""),
      ...manifest({ identity, command: "true" }),
    });
    for (const run of ["r1", "r2"]) await file(run, [item(run, { classKey: "Missing Key|i18n" }), item("src-a.ts")]);
    expect(scanRecurrences(root).recurrences.flatMap((one) => (one.hasCheck ? one.identity : []))).toEqual(answered);
  });

  it("accepts $schema", async () => {
    const made = project({ [MANIFEST]: '{ "$schema": "./schema.json", "checks": [] }' });
    expect(await checkRecurrences(made)).toMatchObject({ result: "GREEN", findings: [] });
  });

  it("keeps the last six lines, and runs a shared command once", async () => {
    const command = "echo x >> runs; seq 20";
    const made = project(manifest({ identity: "a|b", command }, { identity: "a|c", command }));
    expect((await checkRecurrences(made)).checks.map(({ tail }) => tail)).toEqual(
      Array(2).fill("15\n16\n17\n18\n19\n20"),
    );
    expect(made.read("runs")).toBe("x\n");
  });

  it("has verified nothing when the stop's deadline comes first", async () => {
    const made = project(manifest({ identity: "a|b", command: "sleep 60" }));
    expect((await checkRecurrences({ ...made, signal: AbortSignal.timeout(50) })).findings).toMatchObject([
      { status: "unchecked", gap: "NOT RUN" },
    ]);
  });

  it("sees a committed store in a fresh clone", async () => {
    const made = project();
    for (const run of ["r1", "r2"]) await made.file(run, [item("a")], { commit: true });
    made.commit();
    made.git("clone", "--quiet", ".", "../clone");
    expect(categories(await checkRecurrences({ ...made, root: path.join(made.folder, "clone") }))).toEqual([
      "red recurrence.unanswered",
    ]);
  });

  it("reports unreadable lines, which are red once there is a manifest", async () => {
    const made = project();
    made.write({ [STORE]: "{torn\n\n[]\n" });
    expect((await checkRecurrences(made)).findings).toMatchObject([
      { status: "note", message: expect.stringMatching(/^2 lines/) },
    ]);
    made.write(manifest());
    expect(categories(await checkRecurrences(made))).toEqual(["red recurrence.unreadable"]);
  });

  it.each([
    ["", /recurrence.json:1:1: the file is empty.*\{ "checks": \[\] \}/],
    ["\n// To do\n", /the file is empty.*\{ "checks": \[\] \}/],
    ["{", /recurrence.json:1:2/],
    ['{"checks":[{"identity":"a|b","command":""}]}', /"checks\[0\].command" must be a shell command/],
    ['{"checks":[{"identity":"a|b","command":"x","expectExit":"0"}]}', /must be a whole number/],
    ['{"checks":[{"identity":"a|b","comand":"x"}]}', /Did you mean "command"/],
    ['{"version":2,"checks":[]}', /newer checkrein/],
  ])("refuses the manifest %s", async (text, message) => {
    await expect(checkRecurrences(project({ [MANIFEST]: text }))).rejects.toThrow(message);
  });
});
