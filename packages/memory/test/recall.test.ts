import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { buildIndex, formatRecall, indexState } from "../src/index.js";
import { ARCHIVE, LESSONS, NOW, bullet, daysAgo, item, project } from "./project.js";

const INDEX = ".checkrein/local/memory/index.bin";
const withLessons = (texts: string[], files = {}) =>
  project({ ...files, [LESSONS]: texts.map((text) => `- ${text}\n`).join("") });

const decision = (chosen: string) => ({
  question: "Where are pending retries kept?",
  options: ["sqlite", "redis"].map((option) => ({
    option,
    argued_by: "a",
    strongest_objection: "It is one more thing to run.",
  })),
  chosen,
  rationale: "It survives a restart, which the queue in memory did not.",
  overturned_prior: false,
  frozen_by: "none",
  reversible: true,
  evidence: [],
});
const decided = (days: number, chosen: string) =>
  `${JSON.stringify({ version: 1, id: "retries", when: daysAgo(days), decision: decision(chosen) })}\n`;

describe("words", () => {
  it.each([
    ["Rounding in src/feeCalc.ts", "fee"],
    ["Rounding in src/feeCalc.ts", "FEECALC"],
    ["Set MAX_RETRY_COUNT first", "retry"],
    ["The XMLParser chokes", "parser"],
    ["Migrations were edited", "migration edits"],
    ["Le déploiement a échoué", "deploiement"],
    ["Le deploiement a rate", "DÉPLOIEMENT".normalize("NFD")],
    ["Die Straße ist gesperrt", "strasse"],
    ["Миграция сломала базу", "миграция"],
    ["Η ανάπτυξη απέτυχε", "ΑΝΑΠΤΥΞΗ"],
    ["数据库迁移失败了", "迁移"],
    ["死锁导致超时", "锁"],
    ["デプロイの前にtscを実行する", "デプロイ"],
    ["デプロイの前にtscを実行する", "tsc"],
    ["배포가 실패했습니다", "배포"],
    ["فشل التَّرحيل", "الترحيل"],
    ["डेटाबेस बंद था", "डेटाबेस"],
    ["ฐานข้อมูลล่ม", "ข้อมูล"],
  ])("finds %s by %s", async (text, query) => {
    expect(await withLessons([text, "Something else entirely"]).found(query)).toEqual([text]);
  });

  it("ranks the whole compound above its pieces", async () => {
    expect((await withLessons(["calc the fee in src", "mind src/feeCalc.ts here"]).found("src/feeCalc.ts"))[0]).toBe(
      "mind src/feeCalc.ts here",
    );
  });
});

describe("the legs", () => {
  it("finds by a file's name, by a trigger's glob, and by a link from a hit, and says which leg did", async () => {
    const lessons = [
      "feeCalc is memoised",
      "Floats drift in src/money.ts",
      "Yen has no cents, says src/money.ts",
      "Never edit these [TRIGGERS path:db/**]",
      "Unrelated src/other.ts",
    ];
    const { search } = withLessons(lessons, { "src/money.ts": "", "src/other.ts": "" });
    expect((await search({ files: ["src/feeCalc.ts"] })).results).toMatchObject([
      { text: lessons[0], ranks: { identifier: 1 } },
    ]);
    expect((await search({ files: ["db/new/001.sql"] })).results).toMatchObject([
      { text: "Never edit these", ranks: { graph: 1 } },
    ]);
    const { results, absentLegs } = await search("floats");
    expect(results.map(({ ranks, files }) => [ranks, files])).toEqual([
      [{ lexical: 1, graph: 1 }, ["src/money.ts"]],
      [{ graph: 2 }, ["src/money.ts"]],
    ]);
    expect(absentLegs).toEqual(["identifier", "dense"]);
  });

  it.each(["src/gone.ts", "../home/.gitconfig", "/etc/passwd", "out/.gitconfig"])(
    "links nothing through %s",
    async (file) => {
      const { search, root, home } = withLessons([`Floats drift in ${file}`, `Yen differs in ${file}`]);
      fs.symlinkSync(home, path.join(root, "out"));
      expect((await search("floats")).results).toMatchObject([{ files: [] }]);
    },
  );

  it("does not let a tag that all share outweigh the query", async () => {
    const { file, found } = project();
    const others = Array.from({ length: 80 }, (_, n) =>
      item(`a${n}`, { claim: `Nothing that is related to it, ${n}` }),
    );
    await file("r1", [
      ...others,
      item("y", { claim: "A cache stampede at midnight" }),
      item("z", { claim: "The cache is never emptied at all" }),
    ]);
    expect((await found({ query: "cache stampede", tags: ["review"] })).slice(0, 2)).toEqual(["y", "z"]);
  });

  it("favours what is near the center, and refuses one that nothing is linked to", async () => {
    const { found } = withLessons(["Timeout timeout", "A timeout at times, in src/a.ts"], { "src/a.ts": "" });
    expect((await found("timeout"))[0]).toBe("Timeout timeout");
    expect((await found({ query: "timeout", center: "src/a.ts" }))[0]).toMatch(/src\/a/);
    await expect(found({ center: "nowhere" })).rejects.toThrow(/Nothing in memory is linked to "nowhere"/);
  });
});

describe("ranking", () => {
  it.each([30, 3000])("keeps a best match that is %i days old above fresh, weak ones", async (days) => {
    const weak = Array.from({ length: 60 }, (_, n) => bullet(0, `Fresh note${n} on one migration`));
    const { found } = project({ [LESSONS]: weak.join("") + bullet(days, "Migration checksum mismatch") });
    expect((await found("migration checksum mismatch"))[0]).toBe("Migration checksum mismatch");
  });

  it("puts the newer and the repeated first among equals, by a bounded factor", async () => {
    const repeats = Array.from({ length: 40 }, (_, n) => bullet(300 + n, "Deadlock gamma"));
    const { search } = project({
      [LESSONS]: [bullet(200, "Deadlock alpha"), bullet(0, "Deadlock beta"), ...repeats].join(""),
    });
    const { results } = await search("deadlock");
    expect(results.map(({ text, runs }) => [text, runs])).toEqual([
      ["Deadlock gamma", 40],
      ["Deadlock beta", 1],
      ["Deadlock alpha", 1],
    ]);
    expect((results[0]?.score ?? 0) / (results[2]?.score ?? 0)).toBeLessThan(1.35);
  });

  it("leaves out near copies, more than three of a tag and more than k, and says so", async () => {
    const long = "Deadlock one two three four five six seven eight nine ten eleven twelve thirteen";
    const { file, search } = withLessons([long, `${long} more`]);
    await file(
      "r1",
      ["aa", "bb", "cc", "dd", "ee"].map((key) => item(key, { claim: `A deadlock was found in ${key}` })),
    );
    expect((await search("deadlock")).leftOut).toEqual({ similar: 1, sameTag: 2, beyondK: 0 });
    expect((await search({ query: "deadlock", tags: ["review"], k: 5 })).leftOut).toEqual({
      similar: 0,
      sameTag: 0,
      beyondK: 2,
    });
  });
});

describe("what is returned", () => {
  it("has archived lessons, decisions and counterexamples, and reports a damaged record", async () => {
    const cex = {
      cexId: "cex_0123456789ab",
      status: "pinned",
      title: "retries never exceed the cap",
      pin: { file: "t.ts", testName: "cap" },
    };
    const { search, record } = project({
      [ARCHIVE]: "- Retries need jitter\n",
      ".checkrein/decisions/retries.jsonl": decided(9, "redis") + decided(5, "sqlite"),
      ".checkrein/cex.jsonl": `${JSON.stringify(cex)}\n{torn\n`,
    });
    record("r1", {
      decisions: {
        backoff: {
          ...decision("redis"),
          question: "How long do retries back off for?",
          rationale: "Doubling the wait each time spares a provider that is down.",
        },
      },
    });
    const { results, notices } = await search("retries");
    expect(results.map(({ id }) => id).sort()).toEqual([
      "counterexample:cex_0123456789ab",
      "decision:backoff",
      "decision:retries",
      expect.stringMatching(/^written:/),
    ]);
    expect(results.find(({ id }) => id === "decision:retries")?.text).toContain("→ sqlite");
    expect(notices).toEqual([expect.stringContaining("cex.jsonl:2")]);
  });

  it("gives each lesson and decision as it stood at a time", async () => {
    const { file, search } = project({
      [LESSONS]: bullet(1, "Retries are new"),
      ".checkrein/decisions/retries.jsonl": decided(9, "redis") + decided(5, "sqlite"),
    });
    await file("r1", [item("retries")], { when: daysAgo(9) });
    await file("r2", [item("retries", { status: "killed" })], { when: daysAgo(5) });
    const { results } = await search("retries", { asOf: Date.parse(daysAgo(7)) });
    expect(
      results.map(({ kind, status, text }) => status ?? `${kind} ${/→ \w+/.exec(text)?.[0] ?? ""}`).sort(),
    ).toEqual(["decision → redis", "surviving"]);
  });

  it("has superseded lessons only on request", async () => {
    const { file, found } = project();
    await file("r1", [item("race", { status: "superseded" })]);
    expect([await found("race"), await found({ query: "race", includeSuperseded: true })]).toEqual([[], ["race"]]);
  });

  it("labels a kill, and marks it stale once its file has changed, but not when that was only touched", async () => {
    const { file, search, write, root } = project({ "src/a.ts": "one" });
    const when = Date.now() + 60_000;
    await file("r1", [item("src/a.ts|race", { status: "killed", objection: "The lock covers it." })], {
      when: new Date(when).toISOString(),
    });
    const afterTouch = () => {
      fs.utimesSync(path.join(root, "src/a.ts"), new Date(when + 1000), new Date(when + 1000));
      return search("race");
    };
    const before = await afterTouch();
    write({ "src/a.ts": "two" });
    const after = await afterTouch();
    expect(formatRecall(before)).toMatch(/review, killed\] .* Objection: The lock covers it/);
    expect(formatRecall(after)).toMatch(/killed, stale/);
    expect(after.results[0]?.score).toBe(before.results[0]?.score);
  });

  it("fits lines into 4,000 bytes, and keeps each rule", async () => {
    const { search } = withLessons(
      Array.from({ length: 40 }, (_, n) => `Deadlock ${`日本${n} word${n} `.repeat(200)} → rule ${n}`),
    );
    const lines = formatRecall(await search({ query: "deadlock", k: 40 }));
    expect(Buffer.byteLength(lines)).toBeLessThanOrEqual(4000);
    expect(
      lines
        .split("\n")
        .slice(1, -1)
        .filter((line) => !line.includes("→ rule")),
    ).toEqual([]);
    expect(lines).toMatch(/Left out: .*\d+ with no room here/);
  });

  it("says what each search that was not made needs", async () => {
    const { search } = withLessons(["Deadlock in the pool"]);
    const footer = async (request: object) =>
      formatRecall(await search(request))
        .split("\n")
        .at(-1);
    expect(await footer({ query: "deadlock" })).toBe(
      "1 result. Not searched by file (needs --files) or meaning (needs an embedder) or link (none to follow).",
    );
    expect(await footer({ query: "", files: ["src/pool.ts"] })).toMatch(
      /Not searched by word \(needs a query\) or meaning/,
    );
  });
});

describe("the index", () => {
  const TEXTS = ["Deadlock in src/a.ts", "Другой урок"];

  it("has the same bytes for the same sources, and is ignored by git", async () => {
    const projects = [withLessons(TEXTS), withLessons(TEXTS)];
    for (const { root } of projects) await buildIndex(root);
    const [first, second] = projects.map(({ root }) => fs.readFileSync(path.join(root, INDEX)));
    expect(first).toEqual(second);
    expect(projects[0]?.git("status", "--porcelain")).toBe("");
  });

  it("is known to lag after any edit, and a search builds it again", async () => {
    const { root, write, found } = withLessons(TEXTS);
    const states = [indexState(root)];
    await buildIndex(root);
    states.push(indexState(root));
    write({ [LESSONS]: "- Livelock in src/a.ts\n- Другой урок\n" });
    states.push(indexState(root));
    expect(await found("livelock")).toHaveLength(1);
    expect([...states, indexState(root)]).toEqual(["missing", "current", "stale", "current"]);
  });

  it.each<[string, (bytes: Buffer) => Buffer]>([
    ["empty", () => Buffer.alloc(0)],
    ["cut short", (bytes) => bytes.subarray(0, 100)],
    ["one bit off", (bytes) => Buffer.from(bytes.map((byte, at) => (at === 300 ? byte ^ 1 : byte)))],
  ])("is built again, with a notice, when it is %s", async (_, damage) => {
    const { root, search } = withLessons(TEXTS);
    const sound = await search("deadlock");
    fs.writeFileSync(path.join(root, INDEX), damage(fs.readFileSync(path.join(root, INDEX))));
    expect(await search("deadlock", { now: NOW })).toEqual({ ...sound, notices: [expect.stringContaining("damaged")] });
  });

  it("is not needed on disk, and is not made for a project with no memory", async () => {
    expect(await withLessons(TEXTS, { ".checkrein/local/memory": "a file" }).search("deadlock")).toMatchObject({
      results: [{}],
      notices: [expect.stringContaining("cannot be written")],
    });
    const { found, exists } = project();
    expect([await found("anything"), exists(".checkrein")]).toEqual([[], false]);
  });
});
