// Running ratchets, by themselves and as a part of the gate.
import fs from "node:fs";
import path from "node:path";
import { isExpectedError, unreadable } from "@checkrein/contracts";
import type { Finding, Inspector, ProjectContext, Ratchet, RatchetContext } from "@checkrein/contracts";
import { ratchetContext } from "./context.js";
import { excuse } from "./excuses.js";
import { loosenedFiles } from "./loosened.js";

export interface RatchetReport {
  name: string;
  /** `ERROR` is a baseline or manifest that cannot be read. `GREEN` holds for all but the `unchecked` findings. */
  result: "GREEN" | "RED" | "DORMANT" | "NOT ARMED" | "NOT RUN" | "ERROR";
  findings: Finding[];
  remarks: string[];
}

/** Compares the project with a ratchet's records, and those records with the base's. */
export async function checkRatchet(ratchet: Ratchet, context: RatchetContext): Promise<RatchetReport> {
  const report = await assess(ratchet, context);
  const findings = report.findings.map((finding): Finding => {
    const isWaived = finding.status === "red" && !finding.isFinal && context.isWaived?.(finding.id);
    return isWaived ? { ...finding, status: "note", message: `${finding.message} It is waived.` } : finding;
  });
  const isRed = findings.some(({ status }) => status === "red");
  return { ...report, findings, result: isRed && report.result !== "ERROR" ? "RED" : report.result };
}

/** The result leaves red findings aside, as waivers have yet to be applied. */
async function assess(ratchet: Ratchet, context: RatchetContext): Promise<RatchetReport> {
  const { name } = ratchet;
  try {
    const { standing, findings: own, remarks = [], howToArm } = await ratchet.check(context);
    // One loss may show in the project and in each of the ratchet's files.
    const seen = new Set(own.map(({ id }) => id));
    const loosened = (await loosenedFiles(ratchet, context)).filter(({ id }) => !seen.has(id) && seen.add(id));
    const findings = await excuse([...own, ...loosened], ratchet, context);
    if (standing === "dormant") return { name, result: "DORMANT", findings, remarks };
    if (standing === "not-armed") {
      const arming = howToArm ?? `Arm it with \`checkrein ratchet baseline ${name}\`.`;
      return { name, result: "NOT ARMED", findings, remarks: [...remarks, arming] };
    }
    return { name, result: findings.some(({ gap }) => gap === "NOT RUN") ? "NOT RUN" : "GREEN", findings, remarks };
  } catch (error) {
    if (!isExpectedError(error)) throw error;
    const finding = unreadable(`ratchet:${name}`, error);
    return { name, result: "ERROR", findings: [finding], remarks: [] };
  }
}

/** A ratchet as a part of the gate. It is silent until one of its files arms it. */
export function ratchetInspector(ratchet: Ratchet): Inspector<ProjectContext> {
  return {
    name: ratchet.name,
    async inspect(change, project) {
      const isThere = (file: string): boolean =>
        fs.existsSync(path.join(project.root, file)) || change.files.some((changed) => changed.path === file);
      if (!ratchet.needsNoFile && !ratchet.files.some(isThere)) return [];
      return (await assess(ratchet, ratchetContext(change, project))).findings;
    },
  };
}
