// A migration's report, for people.
import { count, listSome } from "@checkrein/contracts";
import type { MigrationReport, MoveReport } from "@checkrein/migrate";
import { oneLine, paint } from "../terminal.js";

export type Stage = "plan" | "apply" | "finalize";

export function describeMigration(stage: Stage, report: MigrationReport): string {
  const { layouts, moves, omissions, discards, faults, remarks, deleted } = report;
  if (layouts.length + faults.length === 0)
    return "Nothing to migrate: there is no sign of fluxpoint or fusengine here.";
  const having = (status: MoveReport["status"]): MoveReport[] => moves.filter((move) => move.status === status);
  const [pending, moved, conflicts] = [having("pending"), having("moved"), having("conflict")];
  const reasons = (items: MigrationReport["omissions"]): string[] => items.map(({ from, why }) => `${from}: ${why}`);
  const gaps = (items: MoveReport[]): string[] =>
    items.map(({ from, to, lacking }) => `${to} lacks ${listSome(lacking)}${from === to ? "" : `, from ${from}`}`);

  const sections: [title: string, lines: string[]][] =
    stage === "finalize"
      ? [
          ["Not in the result", gaps(pending)],
          ["Deleted", deleted],
          ["Did not move", pending.length > 0 ? [] : reasons(omissions.filter(({ from }) => !deleted.includes(from)))],
        ]
      : [
          [stage === "plan" ? "Will move" : "Moved", describeMoves([...pending, ...moved])],
          ["In conflict, so checkrein's own value stays", gaps(conflicts)],
          ["Cannot move", reasons(omissions)],
          ["Not needed, so finalize deletes it", reasons(discards)],
          ["To mend first", faults.flatMap((fault) => fault.split("\n"))],
          ["Notes", remarks],
        ];
  const blocks = sections
    .filter(([, lines]) => lines.length > 0)
    .map(([title, lines]) => [paint("bold", title), ...lines.map((line) => `  ${oneLine(line)}`)].join("\n"));
  return [`Found ${layouts.join(", ") || "a file that cannot be read"}.`, ...blocks, nextStep(stage, report)].join(
    "\n\n",
  );
}

/** A folder of records is one line. */
function describeMoves(moves: readonly MoveReport[]): string[] {
  const folderOf = (name: string): string => name.replace(/[^/]+$/, "");
  const groups = new Map<string, MoveReport[]>();
  for (const move of moves) {
    const key = JSON.stringify([folderOf(move.from) || move.from, folderOf(move.to), move.what]);
    groups.set(key, [...(groups.get(key) ?? []), move]);
  }
  return [...groups.values()].flatMap((group) => {
    const [first] = group;
    if (first && group.length > 3)
      return `${folderOf(first.from)} → ${folderOf(first.to)}: ${count(group.length, "file")}`;
    return group.map(({ from, to, what }) => `${from === to ? from : `${from} → ${to}`}: ${what}`);
  });
}

function nextStep(stage: Stage, { moves, faults, deleted }: MigrationReport): string {
  const has = (status: MoveReport["status"]): boolean => moves.some((move) => move.status === status);
  if (faults.length > 0) return "Nothing was written. `checkrein migrate apply` stops until those files are mended.";
  if (stage === "finalize") {
    if (!has("pending"))
      return deleted.length > 0
        ? "All of it was found in the result. Commit the change."
        : "Nothing is left to delete.";
    return "Nothing was deleted. Run `checkrein migrate apply`. If you took that out on purpose, take it out of the old file too.";
  }
  if (stage === "plan" && has("pending"))
    return "Nothing was written. `checkrein migrate apply` makes these moves, and deletes nothing.";
  if (has("conflict"))
    return "Make both files say the same, or delete the old one, and run `checkrein migrate apply` again.";
  const outcome = has("moved") ? "The old files are still there." : "Everything has moved already.";
  return `${outcome} Run \`checkrein doctor\` and \`checkrein done\`, commit, and then \`checkrein migrate finalize\` deletes the old files.`;
}
