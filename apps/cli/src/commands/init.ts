import { CONFIG_FILE, formatDuration } from "@checkrein/contracts";
import { checkDone } from "@checkrein/done-gate";
import { loadConfig } from "@checkrein/runtime";
import { requireRepository } from "@checkrein/workspace";
import { adapterFor } from "../adapters.js";
import { showProgress } from "../reports/verdict.js";
import { applyEdits, describeEdits, listEdits } from "../setup/edits.js";
import { detectHosts } from "../setup/hosts.js";
import { rememberThisInstall } from "../setup/launcher.js";
import { planInit } from "../setup/plan-init.js";
import { readReceipt } from "../setup/receipt.js";
import { confirm, hasTerminal, paint, printJson } from "../terminal.js";

const SLOW_CHECK_MS = 120_000;

export async function init(hosts: string[], { yes = false, json = false }): Promise<number> {
  const { root } = requireRepository(".");
  const receipt = readReceipt(root);
  const named = { adapters: [...new Set(hosts.map(adapterFor))], why: undefined };
  const { adapters, why } = hosts.length > 0 ? named : detectHosts(root, receipt);
  const { checks, edits, warnings } = planInit(root, adapters, receipt);
  const notes = adapters.flatMap(({ name, wiring }) => (wiring.activation ? `${name}: ${wiring.activation}` : []));
  const say = (text: string): void => {
    if (!json) console.log(text);
  };

  say(`Project  ${root}`);
  say(`Hosts    ${adapters.map(({ name }) => name).join(", ")}${why ? ` (${why})` : ""}`);
  say(`Checks   ${checks.map(({ run }) => run).join(", ") || "none"}\n`);
  say(edits.length > 0 ? `${describeEdits(edits)}\n` : "Already set up. No file needs to change.");

  const canAsk = hasTerminal() && !json && !yes;
  const isAgreed = yes || edits.length === 0 || (canAsk && (await confirm("Write these files?")));
  if (isAgreed) {
    rememberThisInstall();
    applyEdits(root, edits);
  }
  if (json)
    printJson({
      root,
      hosts: adapters.map(({ id }) => id),
      checks,
      edits: listEdits(edits),
      isWritten: isAgreed,
      warnings,
      notes,
    });
  if (!isAgreed) {
    console.error(
      canAsk ? "Nothing was written." : "Nothing was written, as there is no terminal to ask in. Add --yes to write.",
    );
    return canAsk ? 0 : 2;
  }

  if (edits.length > 0)
    say(`${paint("green", "checkrein is set up.")} Commit these files, and start a new agent session.`);
  for (const note of notes) say(note);
  for (const warning of warnings) say(`${paint("yellow", "Warning:")} ${warning}`);
  if (canAsk && edits.length > 0 && checks.length > 0 && (await confirm("Run the checks now, to time them?"))) {
    await timeChecks(root);
  }
  return 0;
}

async function timeChecks(root: string): Promise<void> {
  const { checks } = await checkDone({ cwd: root, config: loadConfig(root), onProgress: showProgress });
  for (const { name, status, durationMs } of checks) {
    if (status === "fail")
      console.log(`${name} is red today. It is kept: an agent that changes code is asked to fix it.`);
    if (durationMs > SLOW_CHECK_MS) {
      console.log(
        `${name} would add ${formatDuration(durationMs)} to each stop. To leave it to CI, give it "when": "ci" in ${CONFIG_FILE}.`,
      );
    }
  }
}
