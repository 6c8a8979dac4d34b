import path from "node:path";
import { badUsage, count } from "@checkrein/contracts";
import { adviceFor, auditPrompts, usualPlaces, type PromptAudit } from "@checkrein/prompt-audit";
import { ADAPTERS } from "../adapters.js";
import { projectRoot } from "../project.js";
import { indent, oneLine, paint, printJson } from "../terminal.js";

interface Options {
  strict?: boolean;
  json?: boolean;
  allowlist?: string;
}

export function promptAudit(named: string[], { strict, json, allowlist }: Options): number {
  const root = projectRoot();
  const usual = (): string[] =>
    usualPlaces(
      root,
      ADAPTERS.map(({ folder }) => folder),
      ADAPTERS.map(({ instructionsFile }) => instructionsFile),
    );
  const paths = named.length > 0 ? named.map((place) => path.resolve(place)) : usual();
  const audit = auditPrompts({ root, paths, allowlist: allowlist && path.resolve(allowlist) });
  if (audit.files.length === 0) {
    const where = named.join(", ") || `the usual places for prompts in ${root}`;
    const message = `Nothing was scanned: there is no .md or .txt file in ${where}. Name a file or folder that has prompts.`;
    throw badUsage(message);
  }

  if (json) printJson(audit);
  else print(audit);
  if (audit.allowlistFault)
    console.error(`The allowlist allows nothing until this is corrected:\n${indent(audit.allowlistFault)}`);
  return strict && audit.findings.length > 0 ? 1 : 0;
}

function print({ files, findings, suppressed, spent }: PromptAudit): void {
  for (const { file, line, rule, match, excerpt } of findings) {
    console.log(`${paint("bold", `${oneLine(file)}:${line}`)}: ${rule}: ${oneLine(match)}`);
    console.log(indent(paint("dim", oneLine(excerpt)), 4));
  }
  const advice = [...new Set(findings.map(({ rule }) => `${rule}: ${adviceFor(rule)}`))];
  if (advice.length > 0) {
    console.log(`\n${advice.join("\n")}\nTo keep a line, put <!-- prompt-audit: allow <rule> --> on it or above it.\n`);
  }
  for (const entry of spent) {
    console.log(
      `${paint("yellow", "Spent:")} ${oneLine(JSON.stringify(entry))} allows nothing. Remove it from the allowlist.`,
    );
  }
  const allowed = suppressed > 0 ? `, and ${suppressed} allowed` : "";
  console.log(`${count(findings.length, "finding")} in ${count(files.length, "file")}${allowed}.`);
}
