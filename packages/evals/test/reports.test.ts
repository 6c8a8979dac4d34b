import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { compareRecords } from "../src/compare/index.js";
import { htmlReport, junitReport, markdownReport, textReport } from "../src/reports/index.js";
import type { RunEvent } from "../src/types/events.js";
import { times } from "./seeded.js";
import { imagineSuite, storeRun, storeSuite, type Made } from "./stored-records.js";

const failing = (comment: string): Made => ({ outcome: "failed", assertions: [{ comment }] });
const said = (text: string): RunEvent => ({ type: "progress", id: "1", kind: "agent-message", payload: { text } });
const firstRun = ({ dir, record }: ReturnType<typeof storeSuite>) => path.resolve(dir, record.items[0]?.runDir ?? "");

describe("JUnit", () => {
  it("has a testcase for each attempt, and keeps infrastructure apart from failure", () => {
    const suite = storeSuite({ csv: [{ outcome: "passed" }, failing("out.csv is missing")], rest: "iu." });
    expect(junitReport(suite)).toMatchInlineSnapshot(`
      "<?xml version="1.0" encoding="UTF-8"?>
      <testsuites name="suite" tests="5" failures="1" errors="1" skipped="2" time="4.500" timestamp="2026-01-01T00:00:00.000Z">
        <testsuite name="csv" tests="2" failures="1" errors="0" skipped="0" time="3.000">
          <testcase classname="csv" name="csv#1" time="1.500"/>
          <testcase classname="csv" name="csv#2" time="1.500">
            <failure message="works: out.csv is missing">works: out.csv is missing</failure>
          </testcase>
        </testsuite>
        <testsuite name="rest" tests="3" failures="0" errors="1" skipped="2" time="1.500">
          <testcase classname="rest" name="rest#1" time="0.000">
            <error message="agent: rate limited">agent: rate limited</error>
          </testcase>
          <testcase classname="rest" name="rest#2" time="1.500">
            <skipped message="The case has no assertions.">The case has no assertions.</skipped>
          </testcase>
          <testcase classname="rest" name="rest#3" time="0.000">
            <skipped message="It has not finished.">It has not finished.</skipped>
          </testcase>
        </testsuite>
      </testsuites>
      "
    `);
  });

  it("holds only what XML allows, whatever the agent printed", () => {
    const xml = junitReport(storeSuite({ '"><x\0': [failing("a\0\x1b[31m\ud800\uffff]]></failure>&amp;😀")] }));
    expect(xml).toMatch(/^[\t\n\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]*$/u);
    expect(xml).toContain(">works: a\ufffd\ufffd]]&gt;&lt;/failure&gt;&amp;amp;😀</failure>");
    expect(xml).toContain('<testsuite name="&quot;&gt;&lt;x" ');
  });
});

describe("text", () => {
  it("says which gate was used, and what to rerun", () => {
    const [a, b] = [imagineSuite({ csv: "ppp", pdf: "ppf" }), imagineSuite({ csv: "pff", pdf: "ppp", xml: "p" })];
    expect(textReport(compareRecords(a, b))).toMatchInlineSnapshot(`
      "Regression not shown
        A is suite: 5 of 6 attempts passed, 1 failed.
        B is suite: 5 of 7 attempts passed, 2 failed.
        Pass rate of A: 83% (95% interval 24% to 99%, n = 2, standard error 17%).
        Pass rate of B: 67% (95% interval 16% to 95%, n = 2, standard error 33%).
        Difference: -16.7 points (95% interval -98.3 to +81.6). One-sided p for a fall: 0.500.
        Gate: paired (alpha 0.05), because some cases have mixed outcomes.
        1 case passed less often. Case by case a regression is not shown, since chance could explain it. To settle it, rerun on both sides with a higher --loop: csv.
        New in B, and left out: xml.

        Case    A    B  Points  Holm p  Finding
        csv   3/3  1/3   -66.7   0.400  lower, not shown
        pdf   2/3  3/3   +33.3   1.000  higher
        xml     –  1/1       –       –  new in B

        Metric            A     B  Change
        durationMs     1.5s  1.5s     0ms
        phase.agentMs  1.5s  1.5s     0ms
        score          0.83  0.67   -0.17
      "
    `);
  });

  it("lets no agent repaint the terminal or add a line", () => {
    const b = storeRun({ ...failing("\x1b[2Jbad\nNo regression"), files: { "a\rb\x07": [null, "1"] } });
    const text = textReport(compareRecords(storeRun(), b));
    expect(text).toMatch(/^Regression\n[^]*bad No regression\n[^]*a b +added/);
    expect(text.replaceAll("\n", "")).not.toMatch(/\p{Control}/u);
  });
});

describe("Markdown", () => {
  it("reports a suite", () => {
    expect(markdownReport(storeSuite({ pdf: "pp", csv: [{ outcome: "passed" }, failing("no header")] })))
      .toMatchInlineSnapshot(`
      "## Suite failed

      - Suite suite: 2 cases, 3 of 4 attempts passed, 1 failed.
      - Pass rate 75% (95% interval 20% to 97%, n = 2, standard error 25%).

      ### Cases

      | Case | Passed | Rate | Note |
      | --- | ---: | ---: | --- |
      | csv | 1/2 | 50% | flaky |
      | pdf | 2/2 | 100% |  |

      ### Each case's first problem

      | Case | Attempt | Problem |
      | --- | ---: | --- |
      | csv | 2 | works: no header |

      ### Reliability

      | k | pass@k (any passes) | pass^k (all pass) |
      | --- | ---: | ---: |
      | 1 | 75% | 75% |
      | 2 | 100% | 50% |

      ### Metrics

      | Metric | Mean | Median | p90 | Max | n |
      | --- | ---: | ---: | ---: | ---: | ---: |
      | durationMs | 1.5s | 1.5s | 1.5s | 1.5s | 4 |
      | phase.agentMs | 1.5s | 1.5s | 1.5s | 1.5s | 4 |
      | score | 0.75 | 1 | 1 | 1 | 4 |
      "
    `);
  });

  it("keeps an agent's text from becoming a cell, a tag, a link or a mention", () => {
    const text = markdownReport(storeSuite({ one: [failing("a\\|b\n# <img> ![x](http://h) `c` @all #12")] }));
    expect(text).toContain(
      "| one | 1 | works: a\\\\\\|b # \\<img\\> !\\[x\\](http:\u200b//h) \\`c\\` @\u200ball #\u200b12 |",
    );
  });

  it("fits a comment with 2,000 long-named cases, the worst first", () => {
    const cases = Object.fromEntries(times(2000, (index) => [`${"_".repeat(300)}${index}`, "p"]));
    const text = markdownReport(
      compareRecords(imagineSuite({ ...cases, last: "p" }), imagineSuite({ ...cases, last: "f" })),
    );
    expect(text.length).toBeLessThan(65_536);
    expect(text).toMatch(/--- \|\n\| last \| 1\/1 \| 0\/1 \| -100 \| regressed \|[^]*\d+ more are left out/);
  });
});

describe("HTML", () => {
  it("shows diffs against the fixtures, and leaves untouched files out", () => {
    const files: Made["files"] = {
      "src/a.js": ["one\ntwo\n", "one\n2\n"],
      "new.txt": [null, "fresh\n"],
      "old.txt": ["stale\n", null],
      "logo.png": [null, "\0PNG"],
      "kept.txt": ["same", "same"],
    };
    const page = htmlReport(storeSuite({ one: "p" }, { files }));
    expect(page).toContain("<span> one</span><del>-two</del><ins>+2</ins>");
    for (const shown of ["<ins>+fresh</ins>", "<del>-stale</del>", "it is binary"]) expect(page).toContain(shown);
    expect(page).not.toContain("kept.txt");
  });

  it("takes in no file from outside the record", () => {
    const suite = storeSuite(
      { one: "p" },
      { files: { "link.txt": [null, ""], "../../outside.txt": [null, "private"] } },
    );
    const link = path.join(firstRun(suite), "artifacts/link.txt");
    fs.rmSync(link);
    fs.symlinkSync("../../outside.txt", link);
    const page = htmlReport(suite);
    expect(page.match(/it is outside the record/g)).toHaveLength(2);
    expect(page).not.toContain("private");
  });

  it("shows what the judge saw and replied", () => {
    const assertions = [{ type: "rubric", detail: { prompt: "Judge <this>", rawReply: "score: 1", model: "small" } }];
    expect(htmlReport(storeSuite({ one: "p" }, { assertions }))).toMatch(
      /What the judge saw<\/summary><pre>Judge &lt;this&gt;<.*What the judge replied<\/summary><pre>score: 1</,
    );
  });

  it("copes with payloads of any shape", () => {
    const kinds = ["agent-message", "tool-call", "tool-result", "checkrein-decision", "unknown"];
    const payloads = [null, 7, "words", [], { text: { deep: true }, name: 3 }];
    const events = kinds.flatMap((kind) =>
      payloads.map((payload): RunEvent => ({ type: "progress", id: "1", kind, payload })),
    );
    expect(htmlReport(storeSuite({ one: "p" }, { events })).match(/class="turn /g)).toHaveLength(1 + events.length);
  });

  it("bounds a flood, keeps its ends and marks each cut", () => {
    const events = [said(`FIRST${"x".repeat(900_000)}`), ...times(5000, () => said("again")), said("LAST")];
    const page = htmlReport(storeSuite({ one: "p" }, { events, files: { "big.txt": [null, "\n".repeat(400_000)] } }));
    expect(page.length).toBeLessThan(600_000);
    expect(page).toMatch(/FIRSTx+<span class="cut">\d+ characters cut[^]*\d+ events cut[^]*LAST[^]*\d+ lines cut/);
  });

  it("gives each attempt less room in a larger suite", () => {
    const sizeOf = (attempts: number) =>
      htmlReport(storeSuite({ one: "p".repeat(attempts) }, { events: [said("x".repeat(100_000))] })).length;
    expect(sizeOf(120)).toBeLessThan(sizeOf(40) * 1.2);
  });

  it("shows a damaged run's fault in its place, and the other runs as they are", () => {
    const suite = storeSuite({ one: "pp" }, { events: [said("hello")] });
    fs.writeFileSync(path.join(firstRun(suite), "run.json"), "{");
    expect(htmlReport(suite)).toMatch(/id="attempt-0".*run\.json.*id="attempt-1".*hello/s);
  });

  it("gives the same page for a comparison that went through JSON", () => {
    for (const [a, b] of [
      [storeSuite({ one: "pf", two: "p" }), storeSuite({ one: "f." })],
      [storeRun(), storeRun(failing("no"))],
    ] as const) {
      const comparison = compareRecords(a, b);
      expect(htmlReport(comparison)).toContain("<h1>Regression</h1>");
      expect(htmlReport(JSON.parse(JSON.stringify(comparison)))).toBe(htmlReport(comparison));
    }
  });
});
