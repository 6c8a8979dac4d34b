import { clip, count, listSome } from "@checkrein/contracts";
import { checkRecurrences, scanRecurrences } from "@checkrein/memory";
import { findRepository } from "@checkrein/workspace";
import { projectRoot } from "../project.js";
import { withRatchetContext } from "../ratchet-context.js";
import { showChecks } from "../reports/ratchet.js";
import { oneLine, printJson } from "../terminal.js";

export async function check({ json }: { json?: boolean }): Promise<number> {
  // Waivers need git.
  const report = findRepository(".")
    ? await withRatchetContext({}, checkRecurrences)
    : await checkRecurrences({ root: projectRoot(), env: process.env });
  if (json) printJson(report);
  else showChecks([{ name: "recurrence", ...report }]);
  return Number(report.result === "RED");
}

export function scan({ json }: { json?: boolean }): number {
  const found = scanRecurrences(projectRoot());
  if (json) {
    printJson(found);
    return 0;
  }
  const { recurrences, lessons, unclassed, unreadable } = found;
  const classless = Object.entries(unclassed).map(([tag, amount]) => `${tag} ${amount}`);
  const lines = [
    ...recurrences.flatMap(({ identity, runs, claim, hasCheck }) => [
      `${identity}  ${hasCheck ? "has a check" : "NO CHECK"}  (${listSome(runs)})`,
      `  ${clip(claim, 200)}`,
    ]),
    `${count(recurrences.length, "recurrence")} in ${count(lessons, "lesson")}.`,
    ...(classless.length > 0 ? [`With no class, and so able to recur unnoticed: ${classless.join(", ")}.`] : []),
    ...unreadable,
  ];
  console.log(lines.map(oneLine).join("\n"));
  return 0;
}
