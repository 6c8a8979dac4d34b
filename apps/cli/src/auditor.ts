// Runs the plugin's proof-auditor on a host, headless.
import type { AgentDriver, AgentTask } from "@checkrein/adapters-core/driver";
import { CheckreinError, clip, type RatchetContext } from "@checkrein/contracts";
import { ProofV1, contractJsonSchema } from "@checkrein/contracts/results";
import type { Verdict } from "@checkrein/done-gate";
import type { ProofAudit } from "@checkrein/ratchets";
import { bundledTexts } from "./plugin/texts.js";

const MOST_PATHS = 200;

interface Dossier {
  audit: ProofAudit;
  gate: Verdict;
  context: RatchetContext;
}

export async function askAuditor(
  driver: AgentDriver,
  dossier: Dossier,
  task: Pick<AgentTask, "model" | "timeoutMs" | "signal">,
): Promise<ProofV1> {
  const { audit, gate, context } = dossier;
  context.onProgress?.(`${driver.name} is auditing`);
  const result = await driver.run({
    ...task,
    prompt: promptFor(dossier),
    cwd: context.root,
    // Provers write their build output, and the auditor tests its claims by running them.
    access: "edit",
    allowedCommands: [
      "git diff",
      "git show",
      "git log",
      ...[...audit.steps, ...gate.checks].map(({ command }) => command),
    ],
    outputSchema: contractJsonSchema("ProofV1"),
  });
  task.signal?.throwIfAborted();
  const answer = ProofV1.safeParse(result.output).data;
  if (answer) return answer;
  const why = result.problem ?? "its answer is not a ProofV1";
  throw new CheckreinError("CHECKREIN_NO_AUDIT", `${driver.name} gave no audit, so nothing was recorded: ${why}`);
}

function promptFor({ audit, gate, context: { baseCommit, change } }: Dossier): string {
  const facts = {
    base: baseCommit,
    changed: change.files.slice(0, MOST_PATHS).map(({ path, kind }) => `${kind} ${path}`),
    ...audit,
    checks: gate.checks.map(({ command, status, output }) => ({
      command,
      status,
      output: clip(output.slice(-2000), 2000),
    })),
  };
  const instructions = bundledTexts().find(({ name }) => name === "proof-auditor")?.body ?? "";
  return `${instructions}\nWhat checkrein found:\n\n${JSON.stringify(facts, null, 1)}\n`;
}
