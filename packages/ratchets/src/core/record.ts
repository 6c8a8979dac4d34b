// Writing baselines. One that asks for less than before needs a reason.
import fs from "node:fs";
import path from "node:path";
import type { Finding, Ratchet, RatchetContext, RecordRequest, Recording } from "@checkrein/contracts";
import { git, replaceFile } from "@checkrein/workspace";
import { acceptanceFile, requireReason } from "./acceptances.js";
import { excuse } from "./excuses.js";
import { readWhole } from "./files.js";
import { acceptCommand, loosenedFiles, loosenings } from "./loosened.js";

export interface RecordReport {
  name: string;
  /** `refused` writes nothing: the record would be weaker, and no reason was given. */
  outcome: "recorded" | "unchanged" | "refused" | "nothing-to-record";
  /** The files that were written. */
  files: string[];
  /** What the new record gives up. */
  weakenings: Finding[];
  remarks: string[];
}

/** `checkrein ratchet baseline` and `tighten`, for one ratchet. */
export async function recordRatchet(
  ratchet: Ratchet,
  context: RatchetContext,
  request: RecordRequest,
): Promise<RecordReport> {
  if (request.reason !== undefined) requireReason(request.reason);
  const isArmed = ratchet.files.slice(0, 1).some((file) => fs.existsSync(path.join(context.root, file)));
  const recording = request.mode === "tighten" && !isArmed ? undefined : await ratchet.record?.(context, request);
  return saveRecording(ratchet, context, recording ?? { files: {} }, request.reason);
}

/** Writes a recording, with the reason for whatever it or an edited manifest gives up. Without a reason, it refuses. */
export async function saveRecording(
  ratchet: Ratchet,
  context: RatchetContext,
  recording: Recording,
  reason: string | undefined,
): Promise<RecordReport> {
  const { name } = ratchet;
  const weakenings = await weakeningsOf(ratchet, context, recording);
  const report = { name, files: [], weakenings, remarks: recording.remarks ?? [] };
  if (weakenings.length > 0 && reason === undefined) return { ...report, outcome: "refused" };

  const ids = [...new Set(weakenings.map(({ id }) => id))].sort();
  const occasion = JSON.stringify([context.baseCommit, recording.files]);
  const acceptance =
    reason !== undefined && ids.length > 0
      ? acceptanceFile({ ratchet: name, reason: requireReason(reason), ids }, occasion)
      : {};
  // The reason goes first, so that a kill leaves no loosened baseline without one.
  const all = Object.entries({ ...acceptance, ...recording.files });
  const due = all.filter(([file, text]) => context.read(file) !== text);
  for (const [file, text] of due) replaceFile(path.join(context.root, file), text);
  const outcome = due.length > 0 ? "recorded" : all.length > 0 ? "unchanged" : "nothing-to-record";
  const warnings = await ignoredAmong(
    all.map(([file]) => file),
    context,
  );
  return { ...report, outcome, files: due.map(([file]) => file), remarks: [...report.remarks, ...warnings] };
}

/** What is never committed cannot be compared with the base, and is not there in CI. */
async function ignoredAmong(files: string[], { root: cwd, env }: RatchetContext): Promise<string[]> {
  const ignored = files.length > 0 ? await git(["check-ignore", "--", ...files], { cwd, env, okExits: [1] }) : "";
  return ignored
    .split("\n")
    .filter(Boolean)
    .map((file) => `Warning: git ignores ${file}. Take it out of .gitignore, or run \`git add --force ${file}\`.`);
}

/** Against the file on disk and against the base's, so that deleting a baseline first forgives nothing. */
async function weakeningsOf(ratchet: Ratchet, context: RatchetContext, recording: Recording): Promise<Finding[]> {
  const { root, change, isWaived } = context;
  const unrecorded = { ...change, files: change.files.filter((file) => !(file.path in recording.files)) };
  const found = (await loosenedFiles(ratchet, { ...context, change: unrecorded })).filter(({ accept }) => accept);
  const fresh = new Set<string>();
  for (const [file, text] of Object.entries(recording.files)) {
    const onDisk = readWhole(path.join(root, file));
    for (const before of new Set([onDisk, await change.base.read(file, Infinity)])) {
      const losses = before === undefined ? [] : loosenings(ratchet, file, before, text);
      found.push(...losses);
      if (before === onDisk) for (const { id } of losses) fresh.add(id);
    }
  }
  // A ratchet's own findings come last and win, since they know the line.
  const own = (recording.weakenings ?? []).map((finding) => ({ accept: acceptCommand(ratchet.name), ...finding }));
  const distinct = Array.from(
    new Map([...found, ...own].map((finding) => [finding.id, finding])).values(),
    (finding) => (fresh.has(finding.id) ? { ...finding, isUnrecorded: true } : finding),
  );
  return (await excuse(distinct, ratchet, context)).filter(({ id, status }) => status === "red" && !isWaived?.(id));
}
