// A verdict, as a row of the Evidence table.
import fs from "node:fs";
import path from "node:path";
import { HARNESS_CHECK, clip, count, listSome, type HookContext, type Records } from "@checkrein/contracts";
import { inboxId, raiseInboxItem, readInbox } from "@checkrein/inbox";
import { findWorkFile } from "@checkrein/work-file/find";
import { fingerprint, replacePrivateFile, sha256, statIfPresent, type Snapshots } from "@checkrein/workspace";
import { identityOf } from "../identity.js";
import { contractFilesIn, summaryOf } from "../report.js";
import type { CheckResult, Verdict } from "../verdict.js";
import { MISMATCH } from "./inspect.js";

export interface GateRow {
  outcome: string;
  claim: string;
  proof: string;
}

interface Judged {
  snapshots: Snapshots;
  verdict: Verdict;
  /** The tree that the work was compared with. */
  baseline: string;
}

const LOGS_KEPT = 20;

/** Keeps the checks' output and files the false claims. Returns the row, which is written only if this is an outcome. */
export async function witness(
  { root, projectRecords }: Pick<HookContext, "root" | "projectRecords">,
  { snapshots, verdict, baseline }: Judged,
): Promise<GateRow> {
  const workFile = findWorkFile(root);
  const countFrom = async (from: string): Promise<number> =>
    (await snapshots.diff(from, verdict.tree)).filter((change) => change.path !== workFile).length;
  const [identity, changed, dirty] = await Promise.all([
    identityOf(snapshots, verdict.tree),
    countFrom(baseline),
    snapshots.treeOf(snapshots.head).then(countFrom),
  ]);
  fileMismatches(root, verdict);

  const due = verdict.checks.filter(({ status }) => status !== "skipped");
  const place = `@${snapshots.head?.slice(0, 7) ?? "none"} tree:${identity.slice(0, 8)} dirty:${dirty}`;
  const contract = contractFilesIn(verdict);
  const caveats = [
    ...(verdict.waivers.length > 0 ? [count(verdict.waivers.length, "waiver")] : []),
    ...(contract.length > 0 ? [`green redefined by ${listSome(contract, 3)}`] : []),
  ];
  const isLate = verdict.status === "unverified" && due.some(({ status }) => status !== "pass");
  const result =
    verdict.status === "pass" ? `full checks green over ${count(changed, "changed path")}` : summaryOf(verdict);
  return {
    outcome: verdict.status === "pass" ? "PASS" : isLate ? "TIMEOUT" : "FAIL",
    claim: clip([caveats.length > 0 ? clip(result, 60) : result, ...caveats].join("; "), 160),
    proof: `${describeExits(due)} ${place} log:${keepLog(projectRecords, due)}`,
  };
}

/** Names the checks that ended as the first bad one did, or all of them. */
function describeExits(checks: readonly CheckResult[]): string {
  const worst = checks.find(({ status }) => status === "fail") ?? checks.find(({ status }) => status !== "pass");
  const exit = worst ? worst.exit : checks.length > 0 ? 0 : null;
  const names = checks
    .filter((check) => check.exit === exit)
    .map(({ name, command }) => (command === HARNESS_CHECK.run ? "harness --full" : name));
  return `${clip(names.join(", ") || "no check", 80)} exit ${exit ?? "none"}`;
}

/** Returns the start of its hash, which is also its name. */
function keepLog(project: Records, checks: readonly CheckResult[]): string {
  const log = checks
    .map(({ command, output, isReused }) => `$ ${command}\n${isReused ? "(passed earlier)\n" : output}`)
    .join("\n");
  const [folder, hash] = [path.join(project.folder, "gate-logs"), sha256(log).slice(0, 8)];
  replacePrivateFile(path.join(folder, `${hash}.log`), log);
  const files = fs.readdirSync(folder).map((name) => path.join(folder, name));
  const age = (file: string): number => -(statIfPresent(file)?.mtimeMs ?? 0);
  for (const file of files.sort((a, b) => age(a) - age(b)).slice(LOGS_KEPT)) fs.rmSync(file, { force: true });
  return hash;
}

function fileMismatches(root: string, { findings }: Verdict): void {
  for (const { file, message } of findings.filter(({ category }) => category === MISMATCH)) {
    const item = { kind: "attest-mismatch", node: fingerprint(message).slice(-8), detail: `${file}: ${message}` };
    // Until a pass, each verdict sees the same rows again.
    if (readInbox(root).resolved.some(({ id }) => id === inboxId(item))) continue;
    raiseInboxItem(root, { ...item, fix: "Read what that agent did, and correct or remove its row." });
  }
}
