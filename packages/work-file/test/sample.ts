export const SAMPLE = `# WORK: Round totals half up

STATUS: ACTIVE
MODE: loop
SPEC: money.json

## Definition of Done

- [x] Totals round half up — proof: npm test
- [ ] Refunds round the same way

## Plan

- [x] Add the rounding
- [ ] Use it in refunds
- [~] Tell the bank — blockedOn: finance

## Constraints

- The API stays as it is.

## Merge policy

- Auto-merge: no

## Decisions

| When (UTC) | Decision | Chosen | Overturned prior | Frozen by | Rationale |
|---|---|---|---|---|---|
| 2026-03-02 09:14 | retry-store | sqlite | YES | none | Survives a restart. |

## Evidence

Newest first.

| When (UTC) | Source | Outcome | Claim | Proof |
|---|---|---|---|---|
| 2026-03-02 09:20 | gate | PASS | green | test exit 0 |
| 2026-03-02 09:10 | loop | PASS | a \\| b | by hand |

## Notes for the next iteration

Refunds are next.
`;

const FENCED =
  "````md\n## Plan\n- [ ] example\nSTATUS: DONE\n```\n## Evidence\n| When (UTC) | Source | Outcome | Claim | Proof |\n|---|---|---|---|---|\n````";
const pad = (row: string) =>
  row.replace(
    /(?<!\\)\|((?:\\\||[^|])+)/g,
    (_, cell: string) => `| ${/^-+$/.test(cell) ? ":".padEnd(20, "-") : cell.trim().padEnd(20)} `,
  );

/** The same file, as people and their tools save it. */
export const VARIANTS: Record<string, string> = {
  clean: SAMPLE,
  CRLF: SAMPLE.replaceAll("\n", "\r\n"),
  CR: SAMPLE.replaceAll("\n", "\r"),
  "a BOM": `\uFEFF${SAMPLE}`,
  "no last line end": SAMPLE.trimEnd(),
  "trailing spaces": SAMPLE.replaceAll("\n", "  \n"),
  "no blank lines": SAMPLE.replaceAll("\n\n", "\n"),
  "loose lists": SAMPLE.replace(/^- .*/gm, "$&\n"),
  "upper-case headings": SAMPLE.replace(/^## .*/gm, (line) => line.toUpperCase()),
  "lower-case headings": SAMPLE.replace(/^## .*|^# WORK|^STATUS.*|^MODE.*/gm, (line) => line.toLowerCase()),
  "decorated headings": SAMPLE.replace(/^## (.*)/gm, "### ✅ **$1:** ###"),
  "underlined headings": SAMPLE.replace(/^## (.*)/gm, "$1\n---"),
  "rules between sections": SAMPLE.replace(/(\||json)\n\n##/g, "$1\n---\n\n##"),
  "a bold status": SAMPLE.replace("STATUS: ACTIVE", "**Status:** `Active` <!-- or DONE -->"),
  "longer headings": SAMPLE.replace("of Done", "of Done for v2")
    .replace("## Plan", "## Plan: phase 1")
    .replace(" for the next iteration", ""),
  "a deeper heading": SAMPLE.replace("## Plan", "### Plan"),
  "front matter": `---\nstatus: draft\n---\n${SAMPLE}`,
  "a title over its items": SAMPLE.replace(/^- \[.] (Add|Use|Tell)/gm, "  $&").replace("## Plan\n\n", "$&- Phase 1\n"),
  "the older title": SAMPLE.replace("# WORK:", "# LOOP:").replace("next iteration", "next run"),
  "star bullets": SAMPLE.replace(/^- \[/gm, "* ["),
  "numbered items": SAMPLE.replace(/^- \[/gm, "1. ["),
  "other boxes": SAMPLE.replaceAll("[x]", "[X]").replaceAll("[ ]", "[]").replace("[~]", "\\[\\~]"),
  "no-break spaces": SAMPLE.replaceAll(" ", "\u00a0"),
  "two hyphens": SAMPLE.replaceAll("—", "--"),
  "one hyphen": SAMPLE.replace("— proof", "- Proof").replace("— blockedOn", "– blocked on"),
  "wrapped items": SAMPLE.replace("half up — proof", "half\n  up\n  — proof"),
  "details and subheadings": SAMPLE.replace("- [ ] Use", "  - a detail\n\n### Notes for the next run\n\n- [ ] Use"),
  "realigned tables": SAMPLE.replace(/^\|.*/gm, pad),
  "tables without outer pipes": SAMPLE.replace(/^\| ?(.*?) ?\|$/gm, "$1"),
  "a last row without outer pipes": SAMPLE.replace(/^\| (2026-03-02 09:10.*) \|$/m, "$1"),
  "fenced examples": SAMPLE.replace(/^## (Plan|Evidence|Decisions)$/gm, `$&\n\n${FENCED}`),
  "tilde fences": SAMPLE.replace(/^## (Plan|Evidence)$/gm, `$&\n\n${FENCED.replaceAll("````", "~~~")}`),
  "commented examples": SAMPLE.replace(
    /^## (Plan|Evidence|Notes.*)$/gm,
    `$&\n\n<!--\n\n${FENCED.replaceAll("`", "")}\n-->`,
  ),
  "quoted examples": SAMPLE.replace("## Plan", "## Plan\n\n> - [ ] example\n> ## Evidence"),
};
