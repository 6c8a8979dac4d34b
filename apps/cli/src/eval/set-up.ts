import { count, stripTerminalCodes } from "@checkrein/contracts";
import { diagnose, initEvals, installSkills, listSkills, type InstallOptions } from "@checkrein/evals";
import { indent, paint, printJson } from "../terminal.js";
import { governor, shown } from "./project.js";

export function init({ force = false, experiment = false, json = false }): number {
  const { written, kept } = initEvals({ force, experiment });
  if (json) printJson({ written, kept });
  else
    console.log(
      [
        ...written.map((file) => `wrote ${file}`),
        ...kept.map((file) => `kept  ${file}`),
        "",
        `Next: checkrein eval ${experiment ? "experiment experiments/ask-first.experiment.ts --plan" : "run"}`,
      ].join("\n"),
    );
  return 0;
}

export async function doctor(campaigns: string[], { json = false }): Promise<number> {
  const report = await diagnose({ governor, campaigns });
  const marks = { pass: paint("green", "✓"), warn: paint("yellow", "!"), fail: paint("red", "✗") };
  const lines = report.diagnostics.map(
    ({ status, message }) => `${marks[status]} ${indent(stripTerminalCodes(message)).trimStart()}`,
  );
  const { failed, warnings } = report.summary;
  if (json) printJson(report);
  else console.log(`${lines.join("\n")}\n\n${count(failed, "problem")}, ${count(warnings, "warning")}.`);
  return report.ok ? 0 : 2;
}

export function showSkills({ json = false }): number {
  const skills = listSkills().map(({ name, description, hosts }) => ({ name, description, hosts }));
  if (json) printJson({ skills });
  else
    for (const { name, description, hosts } of skills)
      console.log(`${paint("bold", name)} (${hosts.join(", ")})\n  ${description}`);
  return 0;
}

export function placeSkills(host: string, { json = false, ...options }: InstallOptions & { json?: boolean }): number {
  const files = installSkills(host, options);
  if (json) printJson({ files });
  else for (const file of files) console.log(`wrote ${shown(file)}`);
  return 0;
}
