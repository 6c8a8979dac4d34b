import { CONFIG_FILE, badUsage } from "@checkrein/contracts";
import { runCheck } from "@checkrein/done-gate";
import { readStatus } from "@checkrein/loop/status";
import { loadConfig } from "@checkrein/runtime";
import { requireRepository } from "@checkrein/workspace";
import { recordsOf } from "../project.js";
import { describeRuns } from "../reports/status.js";
import { printJson } from "../terminal.js";

/** As the `timeout` program has it. */
const TIMED_OUT = 124;

export async function run(name: string | undefined, { list = false, json = false }): Promise<number> {
  const { root } = requireRepository(".");
  const config = loadConfig(root);
  if (name === undefined || list) {
    const { checks, problems } = readStatus(root, recordsOf(root), config);
    if (!list) {
      const names = checks.map((check) => check.name).join(", ") || "this project has none yet";
      throw badUsage(`Name a check to run: ${names}.`);
    }
    if (json) printJson({ checks });
    else
      console.log(checks.map(describeRuns).join("\n") || `This project has no check. Add "checks" to ${CONFIG_FILE}.`);
    for (const problem of problems) console.error(`checkrein: ${problem}`);
    return problems.length > 0 ? 2 : 0;
  }

  const attestation = await runCheck(name, {
    cwd: root,
    config,
    onOutput: (chunk, stream) => process[json ? "stderr" : stream].write(chunk),
    onWait: () => {
      console.error("checkrein: waiting for another run of the checks to end.");
    },
  });
  if (json) printJson({ attestation: attestation ?? null });
  if (!attestation) {
    console.error(`checkrein: ${name} timed out, which proves nothing either way. Nothing was recorded.`);
    return TIMED_OUT;
  }
  const { exit, attestId, tree } = attestation;
  const caveat = tree === null ? " (files changed while it ran, so it supports no claim)" : "";
  console.error(`checkrein: ${name} exit ${exit} ${attestId}${caveat}`);
  return exit;
}
