import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { addLesson, curateLessons, readWrittenLessons, scanRecurrences } from "../src/index.js";
import { ARCHIVE, LESSONS, NOW, bullet, project } from "./project.js";

const numbered = (amount: number, from = 0) =>
  Array.from({ length: amount }, (_, n) => bullet(n + from, `Lesson ${n + from}`)).join("");
const textsIn = (root: string, file?: string) =>
  readWrittenLessons(root).flatMap((lesson) => (file && lesson.file !== file ? [] : lesson.text));

describe("adding", () => {
  it("starts the file, and puts each lesson first", async () => {
    const { root, read } = project();
    await addLesson(root, { text: "First → one" }, { now: NOW });
    await addLesson(
      root,
      { text: "Second\n- [2020-01-01] forged", keyword: ["npm publish"], class: "c" },
      { now: NOW },
    );
    expect(read(LESSONS).split("\n").slice(-5)).toEqual([
      "",
      "- [2026-06-01 12:00] Second - [2020-01-01] forged",
      '  [TRIGGERS keyword:"npm publish" class:c]',
      "- [2026-06-01 12:00] First → one",
      "",
    ]);
  });

  it.each([
    ["\ufeff* Old\r\n", "\ufeff- [2026-06-01 12:00] New\r\n* Old\r\n"],
    ["# Title", "# Title\n\n- [2026-06-01 12:00] New\n"],
    ["```\n- example\n```\n\n- Old", "```\n- example\n```\n\n- [2026-06-01 12:00] New\n- Old"],
    ["  - One\n  - Two\n", "  - [2026-06-01 12:00] New\n  - One\n  - Two\n"],
    ["", "- [2026-06-01 12:00] New\n"],
  ])("changes no other byte of %j", async (before, after) => {
    const { root, read } = project({ [LESSONS]: before });
    await addLesson(root, { text: "New" }, { now: NOW });
    expect(read(LESSONS)).toBe(after);
  });

  it.each([
    ["<root>/src/a.ts", "src/a.ts"],
    ["<root>/new/**/*.{ts,tsx}", "new/**/*.{ts,tsx}"],
    ["<link>/src/*.ts", "src/*.ts"],
    ["<root>", "**"],
    ["/src/**", "/src/**"],
    ["/*.json", "/*.json"],
  ])("writes the path %s as %s", async (given, written) => {
    const { root, folder } = project({ "src/a.ts": "" });
    const link = path.join(folder, "link");
    fs.symlinkSync(root, link);
    await addLesson(root, { text: "x", path: [given.replace("<root>", root).replace("<link>", link)] });
    expect(readWrittenLessons(root)[0]?.triggers).toEqual({ path: [written] });
  });

  it("adds nothing when it is retried", async () => {
    const { root } = project();
    await addLesson(root, { text: "Once" }, { now: NOW });
    expect(await addLesson(root, { text: "Once" }, { now: NOW })).toMatchObject({ isNew: false });
    expect(textsIn(root)).toEqual(["Once"]);
  });

  it.each([
    { text: " " },
    { text: "x", error: "(" },
    { text: "x", error: "(a+)+$" },
    { text: "x", error: "C:\\" },
    { text: "x", keyword: ["a\nb"] },
    { text: "x", class: "?" },
    { text: "x", path: ["/elsewhere/a.ts"] },
    { text: "x", path: ["/../a.ts"] },
    { text: "x", path: ["~/a.ts"] },
  ])("refuses %j, and writes nothing", async (lesson) => {
    const { root, exists } = project();
    await expect(addLesson(root, lesson)).rejects.toMatchObject({ code: "CHECKREIN_BAD_LESSON" });
    expect(exists(LESSONS)).toBe(false);
  });

  it("leaves a file that is not UTF-8 alone", async () => {
    const { root } = project({ [LESSONS]: "" });
    const bytes = Buffer.from("- caf\xe9\n", "latin1");
    fs.writeFileSync(path.join(root, LESSONS), bytes);
    await expect(addLesson(root, { text: "x" })).rejects.toThrow(/not UTF-8/);
    expect(fs.readFileSync(path.join(root, LESSONS))).toEqual(bytes);
  });
});

describe("curation", () => {
  const WORDS = "Running migrations against staging without a backup destroyed the orders table";

  it("changes no byte with nothing to do, or in a dry run", async () => {
    const tidy = project({ [LESSONS]: numbered(50) });
    const full = project({ [LESSONS]: numbered(52) });
    expect(await curateLessons(tidy.root, { now: NOW })).toEqual({ duplicates: [], overflow: [], possiblyStale: [] });
    expect((await curateLessons(full.root, { now: NOW, dryRun: true })).overflow).toHaveLength(2);
    expect([tidy, full].map(({ git }) => git("status", "--porcelain", "--ignored"))).toEqual(["", ""]);
  });

  it("moves the oldest unchanged to the top of the archive, undated ones first, and keeps young triggered ones", async () => {
    const young = bullet(89, "Young [TRIGGERS tool:Edit]");
    const old = bullet(91, "Old [TRIGGERS tool:Edit]");
    const files = {
      [LESSONS]: `# Title\n\n*  Undated,\n   on two lines\n${numbered(50)}${young}${old}`,
      [ARCHIVE]: "- Earlier\n",
    };
    const { root, read } = project(files);
    await curateLessons(root, { now: NOW });
    expect(read(LESSONS)).toBe(`# Title\n\n${numbered(50)}${young}`);
    expect(read(ARCHIVE)).toBe(
      `<!-- Archived 2026-06-01 12:00 -->\n\n*  Undated,\n   on two lines\n${old}\n- Earlier\n`,
    );
  });

  it("keeps lessons apart in the archive, however they are indented", async () => {
    const { root } = project({
      [LESSONS]: `${numbered(50)}- Flush\n## More\n  - Indented\n- Last\n`,
      [ARCHIVE]: "\n  - Earlier\n",
    });
    await curateLessons(root, { now: NOW });
    expect(textsIn(root, ARCHIVE)).toEqual(["Flush", "Indented", "Last", "Earlier"]);
  });

  it("archives the older duplicate, and gives the newer its triggers but not its class", async () => {
    const { root, read } = project({
      [LESSONS]: bullet(9, `${WORDS} [TRIGGERS tool:Bash class:backup]`) + bullet(1, `${WORDS} again`),
    });
    expect((await curateLessons(root, { now: NOW })).duplicates).toHaveLength(1);
    expect(read(LESSONS)).toBe(`${bullet(1, `${WORDS} again`)}  [TRIGGERS tool:Bash]\n`);
    expect(textsIn(root, ARCHIVE)).toEqual([WORDS]);
    expect(scanRecurrences(root).recurrences).toEqual([]);
  });

  it("does not erase the evidence of a recurrence by merging", async () => {
    const { root } = project({
      [LESSONS]: [1, 9].map((days) => bullet(days, `${WORDS} [TRIGGERS class:backup]`)).join(""),
    });
    await curateLessons(root, { now: NOW });
    expect(textsIn(root, LESSONS)).toHaveLength(1);
    expect(scanRecurrences(root).recurrences).toMatchObject([{ identity: "written|backup" }]);
  });

  it.each([
    ["Short same words", "Short same words", 0],
    ["alpha bravo charlie delta", "alpha bravo charlie delta echo", 1],
    ["alpha bravo charlie delta", "alpha bravo charlie delta echo foxtrot", 0],
    ["Миграция сломала базу данных", "миграция сломала базу данных", 1],
  ])("takes %j and %j for %i duplicates", async (first, second, amount) => {
    const { root } = project({ [LESSONS]: bullet(1, first) + bullet(2, second) });
    expect((await curateLessons(root, { now: NOW })).duplicates).toHaveLength(amount);
  });

  it("reports an old lesson whose files are all gone, and leaves it", async () => {
    const lessons = [
      bullet(91, "Mind src/gone.ts"),
      bullet(91, "Mind src/gone.ts and src/a.ts"),
      bullet(91, "Node.js and/or Deno"),
      bullet(5, "See src/new.ts"),
    ];
    const { root, git } = project({ [LESSONS]: lessons.join(""), "src/a.ts": "" });
    expect((await curateLessons(root, { now: NOW })).possiblyStale).toMatchObject([{ text: "Mind src/gone.ts" }]);
    expect(git("status", "--porcelain")).toBe("");
  });
});

describe("no lesson is lost", () => {
  const LIBRARY = new URL("../dist/index.js", import.meta.url).href;
  const start = (root: string, code: string) =>
    once(
      spawn(
        process.execPath,
        ["--input-type=module", "-e", `import fs from "node:fs"; import * as memory from "${LIBRARY}"; ${code}`],
        { cwd: root, stdio: "inherit" },
      ),
      "exit",
    );
  /** Runs `code` just before the process's nth rename. */
  const atRename = (nth: number, code: string) =>
    `const rename = fs.renameSync; let n = 0; fs.renameSync = (...all) => { if (++n === ${nth}) { ${code} } rename(...all); };`;

  it("while several processes add and curate", async () => {
    const { root } = project({ [LESSONS]: numbered(60) });
    const writers = [1, 2, 3, 4].map((writer) =>
      start(
        root,
        `for (let n = 0; n < 10; n++) { await memory.addLesson(".", { text: "W${writer} " + n }); if (n % 4 === 0) await memory.curateLessons("."); }`,
      ),
    );
    await Promise.all(writers);
    expect(textsIn(root)).toHaveLength(100);
    expect(new Set(textsIn(root)).size).toBe(100);
  });

  it.each([1, 2])("when curation is killed before its write number %i", async (nth) => {
    const { root } = project({ [LESSONS]: numbered(60) });
    expect(
      await start(root, `${atRename(nth, 'process.kill(process.pid, "SIGKILL");')} await memory.curateLessons(".");`),
    ).toEqual([null, "SIGKILL"]);
    expect(new Set(textsIn(root)).size).toBe(60);

    // The dead process's lock would be taken over after ten seconds.
    fs.utimesSync(path.join(root, ".checkrein/local/lessons.lock"), 0, 0);
    await curateLessons(root);
    expect([textsIn(root, LESSONS).length, textsIn(root, ARCHIVE).length]).toEqual([50, 10]);
  });

  it("when a person saves the file in the middle of a curation", async () => {
    const { root } = project({ [LESSONS]: numbered(60) });
    await start(
      root,
      `${atRename(1, `fs.appendFileSync("${LESSONS}", "- [2030-01-01] By hand\\n");`)} await memory.curateLessons(".");`,
    );
    expect(textsIn(root, LESSONS)[0]).toBe("By hand");
    expect(textsIn(root)).toHaveLength(61);
  });
});
