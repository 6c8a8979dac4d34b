// A proof audit, for a terminal.
import type { ProofV1 } from "@checkrein/contracts/results";
import type { ProofAudit } from "@checkrein/ratchets";
import { indent, oneLine, paint } from "../terminal.js";
import { describeChecks } from "./ratchet.js";

const COLOURS = { SOUND: "green", WEAKENED: "red", UNPROVEN: "yellow", "NOT-APPLICABLE": "dim" } as const;

export function showAudit({ ratchets, steps }: ProofAudit): void {
  const lines = steps.map(({ command, status, check = "" }) => {
    if (status === "missing") return `${paint("red", "✗")} \`${command}\` is in no check`;
    return status === "declared"
      ? `${paint("green", "✓")} \`${command}\` is in the check "${check}"`
      : `${paint("yellow", "NOT RUN")}: \`${command}\` is in the check "${check}", and is not installed here`;
  });
  console.log(`${describeChecks(ratchets)}\n${lines.length > 0 ? `\n${lines.join("\n")}\n` : ""}`);
}

export function showConclusion(proof: ProofV1 | undefined): void {
  if (!proof) {
    const next = "For a verdict, add --agent <host>, or use the plugin's proof-audit command.";
    console.log(
      `${paint(["bold", "yellow"], "NOT AUDITED")}: nothing is red, and no auditor has read the change. ${next}`,
    );
    return;
  }
  const { verdict, checker, findings } = proof;
  for (const { severity, finding, why_checker_passes: why, minimal_fix: fix } of findings)
    console.log(`${paint("red", severity)} ${oneLine(finding)}\n${indent(`${oneLine(why)}\n${oneLine(fix)}`, 4)}`);
  console.log(
    `${findings.length > 0 ? "\n" : ""}${paint(["bold", COLOURS[verdict]], verdict)}${checker ? ` (${oneLine(checker)})` : ""}`,
  );
}
