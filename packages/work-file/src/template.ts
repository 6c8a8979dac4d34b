import { clip } from "@checkrein/contracts";
import { emptyTable } from "./tables.js";

/** A new work file. Its tables are shielded from Prettier, whose check would fail on each row that is added. */
export function workFileTemplate({
  goal = "",
  autoMerge = false,
}: { goal?: string; autoMerge?: boolean } = {}): string {
  return `${`# WORK: ${clip(goal, Infinity)}`.trimEnd()}

STATUS: ACTIVE
MODE: loop

## Definition of Done

<!-- One line for each thing that must be true, with a way to tell. The loop ends only when all are ticked. -->

- [ ] The goal is met, and a test fails without it — proof: checkrein done

## Plan

<!-- One line for each slice that an agent can finish and test in one sitting. With none, it derives them.
- [ ] an open slice
- [x] a finished one
- [~] one that waits on someone else — blockedOn: who
-->

## Constraints

<!-- What must stay as it is. -->

## Merge policy

- Auto-merge: ${autoMerge ? "yes, with green CI, a SHIP review and no open thread" : "no"}
- Method: squash
- Merge-triggers-deploy repos: park
- Standing authorizations: none

## Decisions

\`checkrein decide\` adds rows here, newest first.

<!-- prettier-ignore -->
${emptyTable("decisions")}

## Evidence

Newest first. A \`gate\` row is checkrein's own record of running the checks. Any other row is a claim.

<!-- prettier-ignore -->
${emptyTable("evidence")}

## Notes for the next iteration

<!-- Where things stand, what is in the way, two other approaches, and where to resume. -->
`;
}
