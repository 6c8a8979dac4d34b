// Switches each guard off, and sees its proof fail.
import path from "node:path";
import { SABOTAGE_FOLDER, stripTerminalCodes, type Finding, type RatchetContext, tailOf } from "@checkrein/contracts";
import { recoverSabotage, runCommand, runSabotage, type SabotageResult, type SabotageSite } from "@checkrein/workspace";
import type { RatchetReport } from "../core/check.js";
import { withLocalTools } from "../core/local-tools.js";
import { faultsOf, readThrough } from "./faults.js";
import { MANIFEST, guardFinding, readGuards, type Guard } from "./files.js";
import { findProof } from "./proof.js";
import { commandFor } from "./runner.js";
import { recordVerification, shaOf } from "./verified.js";

const TIMEOUT_MS = 900_000;

/** `checkrein ratchet verify`. It first undoes any sabotage run that was killed, with or without a manifest. */
export async function verifyGuards(context: RatchetContext): Promise<RatchetReport> {
  const { root, signal, onProgress } = context;
  const site = { root, journalFolder: path.join(root, SABOTAGE_FOLDER), signal, onProgress };
  const recovered = await recoverSabotage(site);
  const remarks = recovered === undefined ? [] : [`${recovered} was restored after an interrupted sabotage run.`];
  const guards = readGuards(context) ?? [];
  const findings: Finding[] = [];
  for (const guard of guards) {
    onProgress?.(`Verifying ${guard.id}`);
    const sha = shaOf(guard, context);
    const faults = (await faultsOf(guard, context)).filter(({ status }) => status === "red");
    if (faults.length === 0) faults.push(...(await sabotage(guard, site, context)));
    // An interrupted run proves nothing, and must not take the place of one that did.
    signal?.throwIfAborted();
    recordVerification(guard, { sha, isProven: faults.length === 0 }, root);
    findings.push(...faults);
    if (faults.length === 0) remarks.push(`${guard.id} is proven: "${guard.proof.test}" fails without it.`);
  }
  const result = findings.length > 0 ? "RED" : guards.length > 0 ? "GREEN" : "DORMANT";
  return { name: "guards", result, findings, remarks };
}

async function sabotage(entry: Guard, site: SabotageSite, context: RatchetContext): Promise<Finding[]> {
  const { root, signal } = context;
  const proof = await findProof(entry, readThrough(context, entry.proof.file));
  const { line, folder } = await commandFor(entry, proof.state === "runs" ? proof.titles : [entry.proof.test], context);
  const options = {
    cwd: path.join(root, folder),
    env: withLocalTools(context.env, root, folder),
    signal,
    timeoutMs: TIMEOUT_MS,
  };
  const { file } = entry.guard;
  const result = await runSabotage({ file, ...entry.mutation }, { ...site, check: () => runCommand(line, options) });

  const verdict = faultIn(result, entry);
  if (!verdict) return [];
  const [kind, problem, fix] = verdict;
  const detail = [`It protects: ${entry.protects}`, result.steps.length > 0 && `$ ${line}`, tailOf(result.output)];
  return [
    guardFinding(entry.id, kind, `is unproven. ${problem}`, { file, fix, detail: detail.filter(Boolean).join("\n") }),
  ];
}

function faultIn(
  { outcome, message, output }: SabotageResult,
  { expect }: Guard,
): [kind: string, problem: string, fix: string] | undefined {
  const where = `in ${MANIFEST.path}`;
  if (outcome === "survived") return ["survived", message, "Make the test fail when the guard is switched off."];
  if (outcome === "not-applied") return ["mutation", message, `Correct its "mutation" ${where}.`];
  if (outcome !== "caught") return ["not_run", message, `Make the test pass, or set the command as "run" ${where}.`];
  const doubt = "so the mutant may only have broken an import.";
  const fix = `Set "expect" ${where} to text that the test prints when the guard is off.`;
  if (expect === undefined) return ["unproven", `It has no "expect", ${doubt}`, fix];
  return stripTerminalCodes(output).includes(expect)
    ? undefined
    : ["unproven", `The test failed without printing "${expect}", ${doubt}`, fix];
}
