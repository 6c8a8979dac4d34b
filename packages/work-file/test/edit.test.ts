import { execFile } from "node:child_process";
import fs from "node:fs";
import { promisify } from "node:util";
import { createScratch } from "@checkrein/testkit";
import { addDecisionRow, addEvidenceRow, editWorkFile, parseWorkFile, readWorkFile } from "@checkrein/work-file";
import fc from "fast-check";
import MarkdownIt from "markdown-it";
import { expect, it, onTestFinished } from "vitest";
import { SAMPLE, VARIANTS } from "./sample.js";

const ROW = { when: "2026-03-03 10:00", source: "loop", outcome: "PASS", claim: "c", proof: "p" };
const AWKWARD = [
  "|",
  "\\",
  "\\|",
  "\n",
  "\r\n",
  "\r",
  "\u2028",
  "\0",
  "\x1b[31m",
  "\ud83d",
  "😀",
  " ",
  "`",
  "```",
  "<!--",
  "-->",
  "<b>",
  "<",
  "## Plan",
  "---",
  "$&",
  "\uFEFF",
];
const anyText = fc.string({
  unit: fc.oneof(fc.constantFrom(...AWKWARD), fc.string({ unit: "binary", maxLength: 3 })),
  size: "medium",
});
const anyFile = fc.constantFrom(...Object.values(VARIANTS));
const SEEDED = { seed: 6, numRuns: 400 };

/** What `after` has that `before` lacks. Fails unless that is one line, and all else is the same to the byte. */
function insertedLine(before: string, after: string) {
  const [old, edited] = [before, after].map((text) =>
    Buffer.from(text)
      .toString("latin1")
      .split(/(?=\r\n|(?<!\r)\n|\r)/),
  ) as [string[], string[]];
  const at = old.findIndex((line, index) => line !== edited[index]);
  expect(edited.toSpliced(at, 1)).toEqual(old);
  return edited[at];
}

it("adds a row with any text as one line, which reads back as one row", () => {
  const github = new MarkdownIt({ html: true });
  const shape = (text: string) =>
    github
      .parse(text.replace("\uFEFF", ""), {})
      .map(({ type }) => type)
      .filter((type) => !/^(t[rd]_|inline)/.test(type));
  const row = fc.record({
    when: anyText,
    source: anyText.map((text) => `s${text}`),
    outcome: anyText,
    claim: anyText,
    proof: anyText,
  });
  const decision = fc.record({
    when: fc.constant("now"),
    decision: anyText,
    chosen: anyText,
    hasOverturnedPrior: fc.boolean(),
    frozenBy: anyText,
    rationale: anyText,
  });
  fc.assert(
    fc.property(anyFile, row, decision, (before, evidence, decided) => {
      for (const [table, after] of [
        ["evidence", addEvidenceRow(before, evidence)],
        ["decisions", addDecisionRow(before, decided)],
      ] as const) {
        expect(insertedLine(before, after)?.startsWith(`${/\r\n?|\n/.exec(before)?.[0] ?? ""}|`)).toBe(true);
        const [old, edited] = [parseWorkFile(before), parseWorkFile(after)];
        const bare = (work: unknown) => JSON.stringify(work, (key, part) => (key === "line" ? undefined : part));
        expect(bare({ ...edited, [table]: edited?.[table].slice(1) })).toBe(bare(old));
        expect(shape(after)).toEqual(shape(before));
      }
    }),
    SEEDED,
  );
});

it("reads back the very text of each cell, as a Markdown renderer places it", () => {
  const github = new MarkdownIt({ html: true });
  const cell = fc.string({
    unit: fc.constantFrom("|", "\\", "<", "<b>", "<!--", "a", "é", "😀", "$&", "a b"),
    minLength: 1,
    maxLength: 20,
  });
  fc.assert(
    fc.property(cell, cell, (claim, outcome) => {
      const after = addEvidenceRow(SAMPLE, { ...ROW, outcome, claim, proof: "LAST" });
      expect(parseWorkFile(after)?.evidence[0]).toMatchObject({ outcome, claim, proof: "LAST" });
      expect(github.render(after)).toContain("<td>LAST</td>\n</tr>");
      expect(github.render(after)).not.toMatch(/<b>|<!--/);
    }),
    SEEDED,
  );
});

it("clips long cells, but never an id", () => {
  const [id, long] = [`test:${"a/".repeat(30)}b.js:adds two`, "word ".repeat(50)];
  const row = { when: "now", chosen: long, hasOverturnedPrior: false, frozenBy: long, rationale: long };
  const [prose, waiver] =
    parseWorkFile(addDecisionRow(addDecisionRow(SAMPLE, { ...row, decision: id }), { ...row, decision: long }))
      ?.decisions ?? [];
  expect([prose?.decision, prose?.chosen, prose?.frozenBy, prose?.rationale]).toEqual(
    [40, 60, 40, 160].map((most) => `${long.slice(0, most - 1)}…`),
  );
  expect(waiver?.decision).toBe(id);
});

it("adds to a table that ends the file without a line end", () => {
  const text = "## Evidence\r\n| When (UTC) | Source | Outcome | Claim | Proof |\r\n|-|-|-|-|-|";
  expect(addEvidenceRow(text, ROW)).toBe(`${text}\r\n| 2026-03-03 10:00 | loop | PASS | c | p |`);
});

it.each([
  ["no section", SAMPLE.replace("## Evidence", "## Proofs"), /Add this:\n\n## Evidence/],
  ["two sections", `${SAMPLE}\n## Evidence\n`, /WORK.md:45: "Evidence" is also on line 32/],
  ["other columns", SAMPLE.replace("| Source ", ""), /WORK.md:36: .*these columns/],
])("writes nothing to a file with %s", (_, text, message) => {
  expect(() => addEvidenceRow(text, ROW)).toThrow(
    expect.objectContaining({ code: "CHECKREIN_NO_TABLE", message: expect.stringMatching(message) }),
  );
});

function project(files: Record<string, string>) {
  const scratch = createScratch({ files });
  onTestFinished(() => {
    scratch.remove();
  });
  return scratch;
}

it("loses no row to concurrent writers, and keeps a link and a mode", async () => {
  const scratch = project({ "docs/work.md": SAMPLE });
  fs.symlinkSync("docs/work.md", `${scratch.root}/WORK.md`);
  fs.chmodSync(`${scratch.root}/docs/work.md`, 0o640);
  const script = `const { addEvidenceRow, editWorkFile } = await import(${JSON.stringify(new URL("../dist/index.js", import.meta.url).href)});
    for (let n = 0; n < 10; n++) await editWorkFile(".", (text) => addEvidenceRow(text, { ...${JSON.stringify(ROW)}, claim: process.pid + "-" + n }));`;
  await Promise.all(
    [1, 2, 3, 4].map(() =>
      promisify(execFile)(process.execPath, ["--input-type=module", "-e", script], { cwd: scratch.root }),
    ),
  );
  expect(new Set(parseWorkFile(scratch.read("docs/work.md"))?.evidence.map(({ claim }) => claim)).size).toBe(42);
  expect(fs.statSync(`${scratch.root}/WORK.md`).mode & 0o777).toBe(0o640);
  expect(scratch.git("status", "--porcelain")).toBe("M docs/work.md\n?? WORK.md");
});

it("uses LOOP.md only when there is no WORK.md", async () => {
  const scratch = project({ "LOOP.md": SAMPLE });
  await editWorkFile(scratch.root, (text) => addEvidenceRow(text, ROW));
  expect(readWorkFile(scratch.root)).toMatchObject({ name: "LOOP.md", evidence: [ROW, {}, {}] });
  scratch.write({ "WORK.md": "# WORK: Newer\n" });
  expect(readWorkFile(scratch.root)).toMatchObject({ name: "WORK.md", goal: "Newer" });
});

it("reads UTF-16, and will not rewrite it", async () => {
  const { root } = project({});
  const bytes = Buffer.from(`\uFEFF${SAMPLE}`, "utf16le");
  fs.writeFileSync(`${root}/WORK.md`, bytes);
  expect(readWorkFile(root)?.status).toBe("ACTIVE");
  await expect(editWorkFile(root, (text) => addEvidenceRow(text, ROW))).rejects.toThrow(/Save it as UTF-8/);
  expect(fs.readFileSync(`${root}/WORK.md`)).toEqual(bytes);
});

it("keeps what an editor saves in the middle of an edit", async () => {
  const scratch = project({ "WORK.md": SAMPLE });
  await editWorkFile(scratch.root, (text) => {
    scratch.write({ "WORK.md": `${SAMPLE}\nSaved meanwhile.\n` });
    return addEvidenceRow(text, ROW);
  });
  expect(scratch.read("WORK.md")).toMatch(/2026-03-03 10:00[^]*Saved meanwhile/);
});
