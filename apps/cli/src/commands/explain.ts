import { CONFIG_FILE } from "@checkrein/contracts";
import type { Effects, FileEffect, Finding, Judgement } from "@checkrein/policy-core";
import { configInForce, loadPolicy } from "@checkrein/runtime";
import { projectRoot, recordsOf, shortPath } from "../project.js";
import { indent, oneLine, paint, printJson } from "../terminal.js";

const VERDICTS = {
  block: "BLOCK: the call is refused",
  ask: "ASK: the call runs only if you say yes",
  inform: "INFORM: the call runs, and the agent gets a note",
  pass: "PASS: no rule objects",
};

export async function explain(command: string, { json = false }): Promise<number> {
  const root = projectRoot();
  const project = recordsOf(root);
  const policy = await loadPolicy(root, { config: await configInForce(root, project), project });
  const { prompt, findings, effects, atRisk } = policy.judge({ tool: "Bash", command, cwd: process.cwd() });
  const verdict = prompt?.kind ?? "pass";
  if (json) {
    const flat = findings.map(({ prompt: found, matched }) => ({ ...found, matched }));
    printJson({ command, verdict, findings: flat, effects, atRisk });
    return 0;
  }
  const sections = [
    paint("bold", VERDICTS[verdict]),
    section("Effects", effectLines(effects, root)),
    section("At risk", riskLines(atRisk, root)),
    ...findings.map(describeFinding),
  ];
  console.log(sections.filter(Boolean).join("\n\n"));
  return 0;
}

function section(title: string, lines: readonly string[]): string {
  return lines.length > 0 ? `${paint("bold", oneLine(title))}\n${indent(lines.map(oneLine).join("\n"))}` : "";
}

function effectLines({ runs, deletes, overwrites, prints, sends, isComplete }: Effects, root: string): string[] {
  const line = (verb: string, what: string, host?: string): string =>
    `${verb.padEnd(11)}${what}${host ? ` (on ${host})` : ""}`;
  const files = (verb: string, effects: readonly FileEffect[]): string[] =>
    effects.map(({ path, isRecursive, host }) =>
      line(verb, `${host ? path : shortPath(path, root)}${isRecursive ? " and all below it" : ""}`, host),
    );
  return [
    ...runs.map(({ program, args, host }) => line("runs", [program, ...args.map(quoteIfSpaced)].join(" "), host)),
    ...files("deletes", deletes),
    ...files("overwrites", overwrites),
    ...files("prints", prints),
    ...files("sends", sends),
    ...(isComplete ? [] : ["Part of the command could not be followed, so there may be more."]),
  ];
}

function quoteIfSpaced(word: string): string {
  return /^\S+$/.test(word) ? word : JSON.stringify(word);
}

function riskLines({ paths, commits }: Judgement["atRisk"], root: string): string[] {
  return [
    ...paths.map(({ path, isWorkingTree }) =>
      isWorkingTree ? `all uncommitted work in ${path}` : shortPath(path, root),
    ),
    ...commits.map(({ ref, id }) => `${ref} at ${id.slice(0, 7)}`),
  ];
}

function describeFinding({ prompt: { kind, title, reason, actions = [], ruleId }, matched }: Finding): string {
  const level = ruleId
    ? `set "rules": { "${ruleId}": "off" } in ${CONFIG_FILE}, or "inform", "ask" or "block"`
    : "this has no rule id, so the config cannot change it";
  return section(`${ruleId ?? "(no id)"}  ${kind}  ${title}`, [
    ...(matched === undefined ? [] : [`Matched: ${matched}`]),
    `Why:     ${reason}`,
    ...actions.map((action) => `Instead: ${action}`),
    `Level:   ${level}`,
  ]);
}
