import path from "node:path";
import { WORK_FILE, WORK_PROMPT_FILE } from "@checkrein/contracts";
import { readTextFile } from "@checkrein/workspace";

/** What `init --work` writes to `WORK_PROMPT.md`, and what the loop uses where there is no such file. */
export const WORK_PROMPT = `# One slice of ${WORK_FILE}

You are one of a series of agents that work towards the goal in \`${WORK_FILE}\`. None remembers the one before, so that file
and the repository are all that carries over. Nobody is watching to answer questions. When you exit, checkrein runs the
checks itself, and its verdict decides whether the work is done.

## Steps

1. Read \`${WORK_FILE}\`, starting with its notes and decisions. If this prompt ends with a report of red checks, mending them
   is your slice.
2. Otherwise take the first \`[ ]\` item of the Plan, and only that one. If there is none, add one for an unmet line of the
   Definition of Done. If all that is left is \`[~]\`, stop.
3. Write a test that fails for the right reason, then the code that makes it pass.
4. Run each check with \`checkrein run <check>\`. \`checkrein run --list\` names them, and each run ends by printing an id.
5. Add a row at the top of the Evidence table. Its Source is \`loop\`, and its Proof gives the check, the exit and the id:
   \`| 2026-03-02 09:20 | loop | PASS | Totals round half up | test exit 0 att_0123456789ab |\`
6. Tick the slice, and each line of the Definition of Done that is now true. Commit if you can; the loop commits the rest.
7. Review the change as an attacker would, through a fresh sub-agent if you have one: what input or sequence breaks it?
   A verdict of \`BLOCK\` counts as a red check, so mend what it found.
8. Merge only as far as the Merge policy allows. Otherwise leave the work on its branch.
9. Rewrite the notes for the next agent: where things stand, what is in the way, and where to resume.
10. Record a choice between real options with \`checkrein decide\`, or say why there was none with
    \`checkrein decide --none "<reason>"\`.
11. Set \`STATUS: DONE\` once every line of the Definition of Done is ticked. Then exit.

## When you are stuck

- If a slice needs a person, mark it \`- [~] <slice> — blockedOn: <who, and for what>\`, and take the next one.
- After three failures of one approach, write a checkpoint in the notes: what you tried, how it failed, and two other
  approaches. Then exit, so that a fresh agent can try one.

## Not yours to change

- Evidence rows whose Source is \`gate\`. checkrein writes those, and marks one that it did not write.
- The wording of the Definition of Done, the Constraints and the Merge policy.
- Existing tests and checks. Deleting, skipping or loosening one turns the verdict red.
`;

/** Read once, so that no agent rewrites what the next is told. */
export function readPrompt(root: string, workFile: string): string {
  const own = readTextFile(path.join(root, WORK_PROMPT_FILE))?.replace(/^\uFEFF/, "");
  return own?.trim() ? own : WORK_PROMPT.replaceAll(WORK_FILE, workFile);
}

/** A fresh agent would otherwise have to find out for itself why the last one did not finish. */
export function withFeedback(prompt: string, { report, lacks }: { report: string; lacks: readonly string[] }): string {
  const quoted = report.replace(/^/gm, "    ");
  return [
    prompt.trimEnd(),
    ...(report ? [`## checkrein's last verdict was not green\n\n${quoted}`] : []),
    ...(lacks.length > 0
      ? [`## What checkrein still finds lacking\n\n${lacks.map((lack) => `- ${lack}`).join("\n")}`]
      : []),
  ].join("\n\n");
}
