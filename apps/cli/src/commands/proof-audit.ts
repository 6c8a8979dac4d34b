import { CheckreinError, count, type RatchetContext } from "@checkrein/contracts";
import { ProofV1, contractFaults } from "@checkrein/contracts/results";
import { parseJsonc } from "@checkrein/contracts/schema";
import { checkDone, declaredChecks, type Verdict } from "@checkrein/done-gate";
import { auditProofs, concludeAudit } from "@checkrein/ratchets";
import { addEvidenceRow, editWorkFile, findWorkFile, rowTime } from "@checkrein/work-file";
import * as z from "zod/mini";
import { askAuditor } from "../auditor.js";
import { driverFor } from "../drivers.js";
import { readInput } from "../input.js";
import { interruptibly } from "../interruption.js";
import { withRatchetContext } from "../ratchet-context.js";
import { RATCHETS } from "../ratchets.js";
import { showAudit, showConclusion } from "../reports/proof-audit.js";
import { showProgress } from "../reports/verdict.js";
import { printJson } from "../terminal.js";

const AUDITED = ["tests", "proof", "spec", "axioms", "attacks", "budget"];

interface Flags {
  agent?: string;
  model?: string;
  timeout?: number;
  answer?: string;
  json?: boolean;
}

export async function proofAudit(against: string | undefined, flags: Flags): Promise<number> {
  const { agent, model, timeout: timeoutMs = 30 * 60_000, json = false } = flags;
  const driver = agent === undefined ? undefined : driverFor(agent);
  const given = flags.answer === undefined ? undefined : readAnswer(flags.answer);

  return interruptibly((signal) =>
    withRatchetContext({ against }, async (context) => {
      const { root, config, baseCommit } = context;
      const checks = declaredChecks(root, config);
      const audit = await auditProofs(
        RATCHETS.filter(({ name }) => AUDITED.includes(name)),
        checks,
        { ...context, signal },
      );
      if (!json) showAudit(audit);

      const isDue = given !== undefined || (driver !== undefined && concludeAudit(audit)?.verdict !== "NOT-APPLICABLE");
      const onProgress = json ? undefined : showProgress;
      const gate = isDue
        ? await checkDone({ cwd: root, config, base: baseCommit, includesCi: true, onProgress })
        : undefined;
      signal.throwIfAborted();
      const answer =
        given ?? (gate && driver && (await askAuditor(driver, { audit, gate, context }, { model, timeoutMs, signal })));
      const conclusion = concludeAudit(audit, answer && { answer, haveChecksPassed: gate?.status === "pass" });
      if (gate && conclusion) await record(context, conclusion, gate);

      if (json)
        printJson({ base: baseCommit ?? null, ...audit, checks: gate?.checks ?? [], proof: conclusion ?? null });
      else showConclusion(conclusion);
      return audit.ratchets.some(({ result }) => result === "ERROR") ? 2 : Number(conclusion?.verdict === "WEAKENED");
    }),
  );
}

function readAnswer(file: string): ProofV1 {
  const source = readInput("answer", file);
  const value = parseJsonc(source, z.unknown());
  const faults = contractFaults("ProofV1", value);
  if (faults.length === 0) return ProofV1.parse(value);
  throw new CheckreinError("CHECKREIN_BAD_FILE", faults.map((fault) => `${source.name}: ${fault}`).join("\n"));
}

async function record(
  { root, baseCommit }: RatchetContext,
  { verdict, findings }: ProofV1,
  gate: Verdict,
): Promise<void> {
  if (!findWorkFile(root)) return;
  const row = {
    when: rowTime(Date.now()),
    source: "proof-audit",
    outcome: verdict,
    claim: [count(findings.length, "finding"), ...findings.slice(0, 1).map(({ finding }) => finding)].join(": "),
    proof: `checks ${gate.status} since @${baseCommit?.slice(0, 7) ?? "none"} tree:${gate.tree.slice(0, 8)}`,
  };
  await editWorkFile(root, (text, name) => addEvidenceRow(text, row, name));
}
