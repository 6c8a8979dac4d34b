// A governed project with a work file.
import { parseWorkFile } from "@checkrein/work-file";
import { BIN, governed } from "./harness.js";

const EVIDENCE_HEAD = "| When (UTC) | Source | Outcome | Claim | Proof |\n|---|---|---|---|---|\n";

export const WORK = `# WORK: Make the value better

STATUS: ACTIVE

## Definition of Done

- [ ] The value is better

## Plan

- [ ] First slice
- [ ] Second slice

## Merge policy

- Auto-merge: no

## Decisions

| When (UTC) | Decision | Chosen | Overturned prior | Frozen by | Rationale |
|---|---|---|---|---|---|

## Evidence

${EVIDENCE_HEAD}
## Notes for the next iteration

Nothing has been tried.
`;

export const DECISION = {
  question: "Where do the pending retries live between deploys?",
  options: [
    { option: "sqlite", argued_by: "me", strongest_objection: "One more file to back up and migrate." },
    { option: "memory", argued_by: "the old code", strongest_objection: "A restart loses every pending retry." },
  ],
  chosen: "sqlite",
  rationale: "Retries must survive a deploy | and we deploy often. ".repeat(5),
  overturned_prior: true,
  frozen_by: "none",
  reversible: true,
  evidence: [],
};

export function working(options: Parameters<typeof governed>[0] = {}) {
  const project = governed({ ...options, files: { "WORK.md": WORK, ...options.files } });
  const editWork = (old: string, text: string) => {
    project.write({ "WORK.md": project.read("WORK.md").replace(old, text) });
  };
  return {
    ...project,
    editWork,
    rows: () => parseWorkFile(project.read("WORK.md"))?.evidence ?? [],
    addRow(source: string, proof: string) {
      editWork(EVIDENCE_HEAD, `${EVIDENCE_HEAD}| 2026-03-02 09:20 | ${source} | PASS | It works | ${proof} |\n`);
    },
    decide: (decision: unknown, ...args: string[]) =>
      project.run("node", [BIN, "decide", ...args], { input: JSON.stringify(decision) }),
    status: () => JSON.parse(project.cli("status", "--json").stdout),
  };
}
