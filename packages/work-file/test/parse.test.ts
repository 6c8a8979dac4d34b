import { digestOf, parseWorkFile, workFileTemplate } from "@checkrein/work-file";
import { expect, it } from "vitest";
import { SAMPLE, VARIANTS } from "./sample.js";

const withoutLines = (value: unknown): unknown =>
  JSON.parse(JSON.stringify(value, (key, part) => (key === "line" ? undefined : part)));

it.each(Object.entries(VARIANTS))("reads %s", (_, text) => {
  expect(withoutLines(parseWorkFile(text))).toEqual({
    name: "WORK.md",
    goal: "Round totals half up",
    status: "ACTIVE",
    mode: "loop",
    fields: expect.objectContaining({ SPEC: "money.json" }),
    definitionOfDone: [
      { text: "Totals round half up", isMet: true, proof: "npm test" },
      { text: "Refunds round the same way", isMet: false },
    ],
    plan: [
      { text: "Add the rounding", state: "done" },
      { text: "Use it in refunds", state: "open" },
      { text: "Tell the bank", state: "blocked", blockedOn: "finance" },
    ],
    constraints: "- The API stays as it is.",
    mergePolicy: "- Auto-merge: no",
    decisions: [
      {
        when: "2026-03-02 09:14",
        decision: "retry-store",
        chosen: "sqlite",
        hasOverturnedPrior: true,
        frozenBy: "none",
        rationale: "Survives a restart.",
      },
    ],
    evidence: [
      { when: "2026-03-02 09:20", source: "gate", outcome: "PASS", claim: "green", proof: "test exit 0" },
      { when: "2026-03-02 09:10", source: "loop", outcome: "PASS", claim: "a | b", proof: "by hand" },
    ],
    notes: "Refunds are next.",
    problems: [],
  });
});

it.each([
  ["STATUS: ACTIVE", "STATUS: FINISHED", 3, /must be one of ACTIVE, DONE/],
  ["SPEC: money.json", "STATUS: DONE", 5, /also set on line 3/],
  ["STATUS: ACTIVE\nMODE: loop", `${"\n".repeat(10)}STATUS: DONE`, 13, /first 12 lines/],
  ["MODE: loop", "MODE: lop", 4, /loop, graph, both/],
  ["## Definition of Done", "## Defintion of Done", 7, /Did you mean "Definition of Done"/],
  ["## Constraints", "## Plan", 18, /also on line 12/],
  ["- [ ] Refunds", "- Refunds", 10, /no checkbox/],
  ["- [ ] Refunds", "- [~] Refunds", 10, /\[~] means nothing here/],
  ["- [ ] Refunds", "- [✓] Refunds", 10, /means nothing here/],
  ["- [ ] Refunds", "-[ ] Refunds", 10, /not read this line as a list item/],
  ["- [x] Totals", "    - [x] Totals", 9, /not read this line as a list item/],
  ["| Source | Outcome |", "| Outcome | Source |", 36, /must have these columns/],
  ["|---|---|---|---|---|\n| 2026-03-02 09:20", "| 2026-03-02 09:20", 36, /line of dashes/],
  ["| 2026-03-02 09:10", "\n| 2026-03-02 09:10", 40, /cut off from its table/],
  ["Newest first.", "```", 34, /fence hides the rest/],
  ["Newest first.", "<!-- to do", 34, /comment hides the rest/],
  ["Refunds are next.", "<<<<<<< HEAD\nOurs.\n=======\nTheirs.\n>>>>>>> main", 43, /merge conflict/],
])("names the line when %j becomes %j", (old, typed, line, message) => {
  expect(parseWorkFile(SAMPLE.replace(old, typed))?.problems).toEqual([
    { line, message: expect.stringMatching(message) },
  ]);
});

it("finds the campaign by its fence, and infers the mode", () => {
  const campaign = "## Work graph\n\n```json graph-ir\n{}\n```\n";
  expect(parseWorkFile(`# GRAPH: Audit\n\n${campaign}`)).toMatchObject({
    mode: "graph",
    campaign: { text: "{}\n", line: 6 },
  });
  expect(parseWorkFile(`## Plan\n\n${campaign}`)?.mode).toBe("both");
  expect(parseWorkFile("# WORK: Audit\n")?.mode).toBe("loop");
});

it("reports a Definition of Done in prose, and blocks the parts of a blocked slice", () => {
  const work = parseWorkFile("## Definition of Done\n\nIt works.\n\n## Plan\n\n- [~] Ship\n  - [ ] Tag\n- [ ] Test\n");
  expect(work?.problems).toMatchObject([{ line: 3 }]);
  expect(work?.plan.map(({ state }) => state)).toEqual(["blocked", "blocked", "open"]);
});

it("keeps an unescaped pipe in the last cell", () => {
  expect(parseWorkFile(SAMPLE.replace("by hand", "npm test | tail"))?.evidence[1]?.proof).toBe("npm test | tail");
});

it("leaves somebody else's WORK.md alone", () => {
  expect(parseWorkFile("# Work history\n\n## Plan\n\n- Retire early\n")).toBeUndefined();
});

it("reads its own template without a problem", () => {
  const work = parseWorkFile(workFileTemplate({ goal: "Ship\nit" }));
  expect(work).toMatchObject({ goal: "Ship it", status: "ACTIVE", plan: [], notes: "", problems: [] });
  expect(work?.definitionOfDone).toHaveLength(1);
});

it("digests a huge file within 90 lines and the injection budget, and no claim pushes out a gate row", () => {
  const many = (line: string) => `${line} ${"long ".repeat(90)}\n`.repeat(50);
  const work = parseWorkFile(
    SAMPLE.replace("- [ ] Refunds", `${many("- [ ] unmet")}$&`)
      .replace("- [ ] Use", `${many("- [ ] slice")}$&`)
      .replace("| 2026-03-02 09:14", `${many("| 2026 | id | a | no | none |")}$&`)
      .replace("| 2026-03-02 09:20", `${many("| 2026 | loop | PASS | claim |")}$&`)
      .replace("| 2026-03-02 09:10", `${many("| 2026 | gate | PASS | typed |")}$&`)
      .replace("Refunds are next.", many("note")),
  );
  const digest = work ? digestOf(work, ({ claim }) => claim === "green") : "";
  const times = (pattern: RegExp) => digest.match(pattern)?.length;
  expect(
    [/] slice/g, /] unmet/g, / id: a/g, /unconfirmed:/g, / {2}witnessed:/g, /loop: /g, / {2}note/g].map(times),
  ).toEqual([12, 8, 3, 2, 1, 3, 10]);
  expect(digest).toContain("(40 more lines left out)");
  expect(digest.split("\n").length).toBeLessThanOrEqual(90);
  expect(digest.length).toBeLessThan(7000);
});
