import { CONFIG_FILE } from "@checkrein/contracts";
import { checkDone, describeResult, excerpt } from "@checkrein/done-gate";
import type { CheckResult, DoneOptions, Verdict } from "@checkrein/done-gate";
import { configInForce, unapprovedConfig } from "@checkrein/runtime";
import { requireRepository } from "@checkrein/workspace";
import { recordsOf } from "../project.js";
import { indent, paint, printJson } from "../terminal.js";

const OUTPUT_LINES = 60;

export async function done({ all = false, json = false }): Promise<number> {
  const { root } = requireRepository(".");
  const records = recordsOf(root);
  const config = await configInForce(root, records);
  if (unapprovedConfig(root, records)) {
    console.error(
      `An agent changed ${CONFIG_FILE} without approval, so the earlier checks apply. \`checkrein approve config\` accepts the change.`,
    );
  }

  const isCi = !["", "0", "false"].includes(process.env.CI ?? "");
  const options = { cwd: root, config, includesCi: all || isCi };
  const verdict = await (json ? checkDone(options) : showChecks(options));
  if (json) printJson(verdict);
  else console.log(`${verdict.checks.length > 0 ? "\n" : ""}${headline(verdict)}`);
  return verdict.status === "pass" ? 0 : 1;
}

/** Judges the project, and prints each check as it runs. */
export function showChecks(options: DoneOptions): Promise<Verdict> {
  return checkDone({
    ...options,
    onProgress({ name, command }, result) {
      if (!result) {
        console.log(paint("dim", `  ${name}: ${command}`));
        return;
      }
      console.log(`${symbolOf(result)} ${name} ${describeResult(result)}`);
      if (result.status !== "pass" && result.output.trim())
        console.log(indent(excerpt(result.output, OUTPUT_LINES), 4));
    },
  });
}

function symbolOf({ status }: CheckResult): string {
  if (status === "pass") return paint("green", "✓");
  return status === "fail" ? paint("red", "✗") : paint("yellow", "-");
}

function headline({ status, checks }: Verdict): string {
  if (status === "pass") return paint(["bold", "green"], "DONE");
  if (status === "fail") return paint(["bold", "red"], "NOT DONE");
  const unverified = paint(["bold", "yellow"], "NOT VERIFIED");
  if (checks.length === 0)
    return `${unverified}: there is no check. Run \`checkrein init\`, or add one to ${CONFIG_FILE}.`;
  return checks.every((check) => check.status === "skipped")
    ? `${unverified}: every check is left to CI. Add --all to run them.`
    : unverified;
}
