import { describe, expect, it } from "vitest";
import { scratch } from "./harness.js";

const LESSONS = ".checkrein/LESSON.md";

const row = (dedupeKey: string, runId: string, more = {}) =>
  `${JSON.stringify({ version: 1, tag: "review", dedupeKey, claim: `A race was found in ${dedupeKey}`, status: "surviving", node: "hunt", provenance: { runId }, ...more })}\n`;

describe("memory", () => {
  it("adds a lesson with each flag, from a subfolder, and lists, lints and recalls it", () => {
    const { cli, read } = scratch({ files: { "db/1.sql": "" } });
    const flags = [
      "--tool",
      "Edit,Write",
      "--path",
      "db/*.{sql,ts}",
      "--keyword",
      "drop table",
      "--keyword",
      "alter",
      "--error",
      "check sum",
      "--class",
      "migration",
    ];
    expect(cli("-C", "db", "memory", "add", "Edited a migration -> add one", ...flags)).toMatchObject({
      exit: 0,
      stderr: "",
    });
    expect(read(LESSONS)).toContain(
      '[TRIGGERS tool:Edit,Write path:"db/*.{sql,ts}" keyword:"drop table",alter error:"check sum" class:migration]',
    );
    expect(JSON.parse(cli("memory", "list", "--json").stdout).written).toMatchObject([
      { triggers: { path: ["db/*.{sql,ts}"] } },
    ]);
    expect(cli("memory", "lint")).toMatchObject({ exit: 0, stdout: "1 lesson, 0 problems.\n" });
    expect(cli("-C", "db", "recall", "--files", "1.sql").stdout).toMatch(
      /Edited a migration -> add one \(.checkrein\/LESSON.md:7\)\n1 result/,
    );
  });

  it.each([
    [["--force lost a commit", "--tool", "Bash"], "--force lost a commit"],
    [["--tool", "Bash", "- A pasted bullet"], "A pasted bullet"],
    [["--tool", "Bash", "--", "-Werror"], "-Werror"],
    [["-Very long bullet", "--keyword", "-V", "--tool", "Bash"], "-Very long bullet"],
    [["-C", ".", "--keyword", "-C", "--tool", "Bash", "-Cflags need force"], "-Cflags need force"],
  ])("adds and recalls text that starts with a dash: %j", (args, text) => {
    const { cli } = scratch();
    expect(JSON.parse(cli("memory", "add", "--json", ...args).stdout).lesson).toMatchObject({
      text,
      triggers: { tool: ["Bash"] },
    });
    expect(cli("recall", "--force bullet werror", "--k", "1").stdout).toContain(text);
  });

  it("keeps a flag's backslashes, but for the one that escapes a comma", () => {
    const { cli } = scratch();
    cli(
      "memory",
      "add",
      "x",
      "--keyword",
      String.raw`a\_b,\\host\*,\"q\",1\,2,so, then`,
      "--path",
      String.raw`src\_a\*.ts`,
    );
    expect(JSON.parse(cli("memory", "list", "--json").stdout).written[0].triggers).toEqual({
      keyword: [String.raw`a\_b`, String.raw`\\host\*`, String.raw`\"q\"`, "1,2", "so, then"],
      path: [String.raw`src\_a\*.ts`],
    });
  });

  it("warns of a glob that matches no file, which lint then names", () => {
    const { cli } = scratch();
    expect(cli("memory", "add", "Text", "--path", "gone/**")).toMatchObject({
      exit: 0,
      stderr: expect.stringContaining("matches no file"),
    });
    expect(cli("memory", "lint")).toMatchObject({
      exit: 1,
      stdout: expect.stringMatching(/^.checkrein\/LESSON.md:7: "gone/),
    });
  });

  it("curates only when it is no dry run, and keeps the archive in `list --all`", () => {
    const { cli } = scratch({ files: { [LESSONS]: Array.from({ length: 51 }, (_, n) => `- Lesson ${n}\n`).join("") } });
    expect(cli("memory", "curate", "--dry-run").stdout).toContain("Would move 1 lesson");
    expect(cli("memory", "curate").stdout).toMatch(/oldest.*Lesson 50\nMoved 1 lesson/);
    expect(
      [cli("memory", "list"), cli("memory", "list", "--all")].map(({ stdout }) => stdout.includes("Lesson 50")),
    ).toEqual([false, true]);
  });

  it("prints a lesson's place as a file and a line, and no offsets", () => {
    const text = "Running migrations against staging destroyed orders";
    const { cli } = scratch({ files: { [LESSONS]: `- ${text}\n- ${text}\n` } });
    const json = (...args: string[]) => JSON.parse(cli("memory", ...args, "--json").stdout);
    const [kept, archived] = [1, 2].map((line) => ({ text, triggers: {}, file: LESSONS, line }));
    expect(json("list").written).toEqual([kept, archived]);
    expect(json("curate").duplicates).toEqual([{ kept, archived }]);
    expect(Object.keys(json("add", "New").lesson)).toEqual(["text", "stamp", "triggers", "file", "line"]);
  });

  it("verifies, builds and describes the index", () => {
    const { cli } = scratch({ files: { [LESSONS]: "- One\n" } });
    expect([["--verify"], [], ["--verify"]].map((flags) => cli("memory", "build", ...flags).exit)).toEqual([1, 0, 0]);
    expect(cli("memory", "stats").stdout).toMatch(/1 written lesson, 0 filed[^]*Embedder: none/);
  });

  it("prints the map for a finder, also an empty one, and scans for recurrences", () => {
    const { cli } = scratch({ files: { ".checkrein/filed-lessons.jsonl": row("a", "r1") + row("a", "r2") } });
    const map = { review: { keys: ["a"], killed: [] } };
    expect(JSON.parse(cli("memory", "load", "--tag", "other").stdout)).toEqual({ other: { keys: [], killed: [] } });
    expect(
      [cli("memory", "load"), cli("recall", "--tag", "review", "--format", "map")].map(({ stdout }) =>
        JSON.parse(stdout),
      ),
    ).toEqual([map, map]);
    expect(cli("recurrence", "scan")).toMatchObject({
      exit: 0,
      stdout: expect.stringMatching(/review\|a +NO CHECK[^]*unnoticed: review 1/),
    });
    expect(cli("recurrence", "check")).toMatchObject({
      exit: 1,
      stdout: expect.stringContaining('"identity":"review|a"'),
    });
  });

  it("takes a day for --as-of to its end", () => {
    const { cli } = scratch({ files: { [LESSONS]: "- [2026-03-04 23:00] Race\n" } });
    const found = (time: string) => JSON.parse(cli("recall", "race", "--as-of", time, "--json").stdout).results.length;
    expect(["2026-03-03", "2026-03-04 22:59", "2026-03-04"].map(found)).toEqual([0, 0, 1]);
  });

  it.each([
    [["recall"], {}, /Say what to look for/],
    [["recall", "x", "--as-of", "soon"], {}, /--as-of must be a time/],
    [["recall", "x", "--k", "0"], {}, /whole number/],
    [["memory", "add", "x", "--error", "("], {}, /not a regular expression/],
    [["memory", "add", "x", "--tool", ""], {}, /--tool needs a value/],
    [["memory", "add", "-Werror"], {}, /put it last, after " -- "/],
    [["memory", "add", "--keywrd=a b"], {}, /unknown option/],
    [["memory", "add", "--force lost it", "--tol", "Bash"], {}, /Did you mean --tool/],
    [["memory", "add", "x", "--path", "/elsewhere/a.ts"], {}, /outside the project/],
    [["memory", "build", "--embed"], {}, /needs an embedder/],
    [["recall", "x"], { embedder: { provider: "cohere" } }, /"memory.embedder.provider" must be/],
    [
      ["recall", "x"],
      { embedder: { provider: "voyage", baseUrl: "http://127.0.0.1:9/v1" } },
      /VOYAGE_API_KEY is not set/,
    ],
    [["memory", "stats"], { promptRecal: true }, /Did you mean "promptRecall"/],
  ])("refuses %j with the config %j", (args, memory, message) => {
    const { cli } = scratch({ files: { "checkrein.config.json": JSON.stringify({ memory }) } });
    expect(cli(...args)).toMatchObject({ exit: 2, stderr: expect.stringMatching(message) });
  });
});
