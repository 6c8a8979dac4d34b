import { SECRETS_FILE, formatPrompt, strongest, stripTerminalCodes } from "@checkrein/contracts";
import { judge, type Secret } from "@checkrein/policy-core";
import { configInForce, loadSecrets } from "@checkrein/runtime";
import { projectRoot, recordsOf } from "../project.js";
import { indent, oneLine, paint, printJson } from "../terminal.js";

export function listSecrets({ json = false }): number {
  const secrets = loadSecrets(projectRoot()).map((secret) => ({ ...secret, warnings: warningsAbout(secret) }));
  if (json) printJson({ secrets });
  else console.log(secrets.map(describe).join("\n\n") || `No credential is declared. List them in ${SECRETS_FILE}.`);
  return 0;
}

export async function checkSecrets(command: string, { json = false }): Promise<number> {
  const root = projectRoot();
  const { rules } = await configInForce(root, recordsOf(root));
  const options = { rules, projectRoot: root, secrets: loadSecrets(root) };
  const { findings, effects } = judge({ tool: "Bash", command, cwd: process.cwd() }, options);
  const prompt = strongest(
    findings.map((found) => found.prompt).filter(({ ruleId }) => ruleId?.startsWith("credentials/")),
  );
  const allClear = effects.isComplete
    ? "The credential gate lets this through."
    : "The credential gate found nothing, but part of the command could not be followed.";
  if (json) printJson({ command, verdict: prompt?.kind ?? "pass", prompt, isComplete: effects.isComplete });
  else console.log(prompt ? stripTerminalCodes(formatPrompt(prompt)) : allClear);
  return prompt?.kind === "block" ? 1 : 0;
}

function warningsAbout({ why, emits = [] }: Secret): string[] {
  // A program and its subcommands, then a wildcard, with no option to narrow it.
  const broad = emits.filter((glob) => glob.trimEnd().endsWith("*") && !/[\s*]-/.test(glob));
  return [
    ...(why?.trim() ? [] : ['It has no "why", so a refusal cannot say what is at stake.']),
    ...broad.map(
      (glob) => `"${glob}" covers a whole subcommand. Name the option that prints the secret, if there is one.`,
    ),
  ];
}

function describe({ id, why, paths = [], emits = [], warnings }: Secret & { warnings: string[] }): string {
  const lines = [
    ...(why ? [`why      ${why}`] : []),
    ...paths.map((glob) => `path     ${glob}`),
    ...emits.map((glob) => `emits    ${glob}`),
    ...warnings.map((warning) => `warning  ${warning}`),
  ];
  return `${paint("bold", oneLine(id))}\n${indent(lines.map(oneLine).join("\n"), 4)}`;
}
