import { ago, badUsage, count, listSome, showControls } from "@checkrein/contracts";
import { listSnapshots, planUndo, undo, type UndoPlan, type UndoSnapshot } from "@checkrein/runtime";
import type { LeftOut } from "@checkrein/workspace";
import { projectRoot, recordsOf, shortPath } from "../project.js";
import { confirm, hasTerminal, indent, oneLine, paint, printJson } from "../terminal.js";

export async function undoCommand(
  id: string | undefined,
  { list = false, yes = false, json = false },
): Promise<number> {
  const root = projectRoot();
  const records = recordsOf(root);
  if (list) {
    if (id !== undefined) throw badUsage("Give an id or --list, not both.");
    const snapshots = listSnapshots(records, Date.now());
    if (json) printJson({ snapshots: snapshots.map(summarize) });
    else
      console.log(snapshots.map((one) => describeSnapshot(one, root)).join("\n\n") || "This project has no snapshots.");
    return 0;
  }

  const plan = await planUndo(records, Date.now(), id);
  const report = (text: string, outcome: { isRestored: boolean; undoWith?: string }): void => {
    if (json) printJson({ ...outcome, plan: plan ? toJson(plan) : null });
    else console.log(text);
  };
  const exit = plan?.obstructed.length ? 1 : 0;
  if (plan && !json) console.log(describePlan(plan, root));
  if (!plan || plan.files.length + plan.staged.length + plan.commits.length === 0) {
    report(exit ? "Nothing was restored." : "Nothing to undo: no saved work is missing or changed.", {
      isRestored: false,
    });
    return exit;
  }

  if (!yes && (json || !hasTerminal())) {
    report("Nothing was changed. Add --yes to restore this.", { isRestored: false });
    return 2;
  }
  if (!yes && !(await confirm("Restore this?", false))) {
    console.log("Nothing was changed.");
    return 0;
  }
  const overwritten = await undo(records, plan, Date.now());
  const wayBack = overwritten ? ` \`checkrein undo ${overwritten.id}\` puts the files back as they were just now.` : "";
  report(`Restored.${wayBack}`, { isRestored: true, undoWith: overwritten?.id });
  return exit;
}

function heading({ id, takenAt, command }: UndoSnapshot): string {
  return `${paint("bold", id)}  ${ago(takenAt)}, before: ${oneLine(showControls(command))}`;
}

function describeSnapshot(snapshot: UndoSnapshot, root: string): string {
  const { files, staged, commits, leftOut, hasRun } = snapshot;
  const names = files.map((file) => shortPath(file.path, root));
  const lines = [
    ...(files.length > 0 ? [`${count(files.length, "file")}: ${listSome(names)}`] : []),
    ...(staged.length > 0 ? [`staged: ${listSome(staged.map((one) => one.path))}`] : []),
    ...commits.map(({ ref, id, subject }) => `${ref}: ${id.slice(0, 7)} ${subject}`),
    ...omissions("left out", leftOut, root),
    ...(hasRun ? [] : ["The call was refused, or was not seen to finish."]),
  ];
  return `${heading(snapshot)}\n${indent(lines.map(oneLine).join("\n"), 4)}`;
}

function describePlan({ snapshot, files, staged, commits, obstructed }: UndoPlan, root: string): string {
  const lines = [
    ...files.map(({ action, path }) => `${action} ${shortPath(path, root)}`),
    ...staged.map(({ path, content }) => `${content ? "stage" : "unstage"} ${path}`),
    ...commits.map(
      ({ branch, id, subject }) => `create ${branch ? `branch ${branch}` : "a stash"} at ${id.slice(0, 7)} ${subject}`,
    ),
    ...omissions("cannot restore", obstructed, root),
    ...omissions("was left out", snapshot.leftOut, root),
  ];
  return [heading(snapshot), ...lines.map((line) => indent(oneLine(showControls(line)), 4))].join("\n");
}

function omissions(label: string, items: readonly LeftOut[], root: string): string[] {
  return items.map(({ what, why }) => `${label}: ${shortPath(what, root)} (${why})`);
}

function summarize({ id, takenAt, command, hasRun, bytes, files, staged, commits, leftOut }: UndoSnapshot): object {
  return {
    id,
    takenAt,
    command,
    hasRun,
    bytes,
    files: files.map(({ path }) => path),
    staged: staged.map(({ repository, path }) => ({ repository, path })),
    commits: commits.map(({ repository, ref, id: commit, subject }) => ({ repository, ref, id: commit, subject })),
    leftOut,
  };
}

function toJson({ snapshot, files, staged, commits, obstructed }: UndoPlan): object {
  return {
    snapshot: summarize(snapshot),
    files: files.map(({ path, action }) => ({ path, action })),
    staged: staged.map(({ repository, path }) => ({ repository, path })),
    commits: commits.map(({ repository, id, branch }) => ({ repository, id, branch: branch ?? null })),
    obstructed,
  };
}
