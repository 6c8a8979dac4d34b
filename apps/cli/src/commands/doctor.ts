import { count, type Config, ago } from "@checkrein/contracts";
import { collectBriefing, describeOneShot, oneShotSummary, storeLatestVersion } from "@checkrein/runtime";
import { findStateHome, sessionRecords } from "@checkrein/workspace";
import { briefingParts } from "../composition.js";
import type { Diagnosis } from "../doctor/diagnosis.js";
import { diagnoseHosts, type HostReport } from "../doctor/hosts.js";
import { RUNNING, diagnoseCodeCaches, diagnoseVersions, installForHooks, lookUpLatest } from "../doctor/install.js";
import { diagnoseLauncher, diagnoseRules, diagnoseStateFolder, diagnoseSurroundings } from "../doctor/project.js";
import { LAZY } from "../lazy.js";
import { projectRoot, recordsOf } from "../project.js";
import { indent, oneLine, paint, printJson } from "../terminal.js";

export async function doctor({ offline = false, json = false }): Promise<number> {
  const root = projectRoot();
  const [latest, rules] = await Promise.all([offline ? undefined : lookUpLatest(root), diagnoseRules(root)]);
  const forHooks = installForHooks(root);
  const stateHome = findStateHome(process.env);
  const state = diagnoseStateFolder(stateHome);
  const { hosts, found: wiring } = diagnoseHosts(root);
  const launcher = hosts.some(({ wiring }) => wiring !== "plugin")
    ? diagnoseLauncher(root, forHooks !== undefined)
    : [];
  const all = [
    ...diagnoseSurroundings(root),
    ...(state.length > 0 ? state : diagnoseCodeCaches()),
    ...rules.found,
    ...launcher,
    ...wiring,
    ...diagnoseVersions(forHooks, latest),
  ];
  const diagnoses = all.toSorted((a, b) => Number(a.level === "note") - Number(b.level === "note"));

  const canKeepRecords = state.length === 0;
  if (latest !== undefined && canKeepRecords) storeLatestVersion(stateHome, latest, Date.now());
  const oneShot = canKeepRecords ? oneShotSummary(recordsOf(root)) : null;
  const briefing = rules.config?.session.briefing ? await measureBriefing(root, rules.config) : null;

  const node = { version: process.versions.node, path: process.execPath };
  if (json) {
    const installs = { running: RUNNING, forHooks: forHooks ?? null, latest: latest ?? null, node };
    printJson({ root, ...installs, hosts, briefing, oneShot, diagnoses });
  } else {
    const rows: [string, string | false | undefined | null][] = [
      ["checkrein", `${RUNNING.version} in ${RUNNING.path}`],
      ["Hooks run", forHooks && forHooks.path !== RUNNING.path && `${forHooks.version} in ${forHooks.path}`],
      ["Latest", latest ?? (offline ? "not looked up" : "unknown: the registry gave no version")],
      ["Node", `${node.version} at ${node.path}`],
      ["Project", root],
      ...hosts.map((host): [string, string] => [host.name, describeHost(host)]),
      ["Briefing", briefing && `${count(briefing.fragments, "part")}, ${count(briefing.characters, "character")}`],
      ["Calls", oneShot && describeOneShot(oneShot)],
    ];
    for (const [label, value] of rows) if (value) console.log(`${label.padEnd(13)}${oneLine(value)}`);
    console.log(`\n${diagnoses.map(describeDiagnosis).join("\n") || paint("green", "No problem was found.")}`);
  }
  return diagnoses.some(({ level }) => level === "problem") ? 1 : 0;
}

async function measureBriefing(root: string, config: Config): Promise<{ fragments: number; characters: number }> {
  const projectRecords = recordsOf(root);
  const { env } = process;
  const place = { root, config, env, now: Date.now(), stateHome: findStateHome(env), projectRecords };
  const context = { ...place, sessionRecords: sessionRecords(projectRecords, "") };
  const { fragments } = await collectBriefing(context, { version: RUNNING.version, parts: briefingParts(LAZY) });
  return { fragments: fragments.length, characters: fragments.map(({ text }) => text).join("\n").length };
}

function describeHost({ wiring, file, lastFired, isResident }: HostReport): string {
  const state = {
    current: `wired in ${file}${isResident ? ", resident" : ""}`,
    stale: `stale wiring in ${file}`,
    missing: `not wired in ${file}`,
    plugin: "governed by the plugin",
  }[wiring];
  return `${state}; ${lastFired ? `last fired ${ago(lastFired.at)} (${lastFired.event})` : "never fired"}`;
}

function describeDiagnosis({ level, what, fix }: Diagnosis): string {
  const label = level === "problem" ? paint("red", "Problem:") : paint("yellow", "Note:");
  return `${label} ${what}\n${indent(`Fix: ${fix}`)}`;
}
