import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { SCENARIOS_FOLDER, badUsage, count } from "@checkrein/contracts";
import { adapterFor } from "../adapters.js";
import { projectRoot } from "../project.js";
import { BIN } from "../setup/launcher.js";
import { play, type SendHook, type StepFailure } from "../simulate/play.js";
import { loadScenarios } from "../simulate/scenario.js";
import { indent, oneLine, paint, printJson } from "../terminal.js";

const sendToOurHook: SendHook = (host, payload, { cwd, env, now }) => {
  const options = { cwd, env: { ...env, CHECKREIN_NOW: String(now) }, input: JSON.stringify(payload) };
  const { status, stdout, stderr, error } = spawnSync(process.execPath, [BIN, "hook", host], {
    ...options,
    encoding: "utf8",
  });
  // A hook that is switched off does not read its payload.
  if (error && status === null) throw error;
  return { exit: status ?? 1, stdout, stderr };
};

export async function simulate(
  places: string[],
  { fixtures, resident = false, json = false }: { fixtures?: string; resident?: boolean; json?: boolean },
): Promise<number> {
  const project = projectRoot();
  const usual = [path.relative(".", path.join(project, SCENARIOS_FOLDER))].filter((folder) => fs.existsSync(folder));
  const scenarios = loadScenarios(places.length > 0 ? places : usual);
  if (scenarios.length === 0) {
    throw badUsage(
      `There is no scenario in ${places.join(", ") || SCENARIOS_FOLDER}. Add a .json file there, or name one.`,
    );
  }
  for (const { harness, steps } of scenarios)
    for (const host of [harness, ...steps.map((step) => step.harness)]) if (host) adapterFor(host);

  const results = [];
  for (const scenario of scenarios) {
    const { name, file } = scenario;
    const server = resident ? (await import("../simulate/resident.js")).residentSender(BIN, sendToOurHook) : undefined;
    const failure = await play(scenario, { send: sendToOurHook, ...server, project, fixtures });
    results.push({ name, file, status: failure ? "fail" : "pass", failure });
    if (json) continue;
    console.log(`${failure ? paint("red", "FAIL") : paint("green", "pass")}  ${oneLine(name)}`);
    if (failure) console.log(indent(describeFailure(file, failure), 6));
  }
  const failed = results.filter(({ failure }) => failure).length;
  if (json) printJson({ scenarios: results });
  else console.log(`\n${results.length - failed} of ${count(results.length, "scenario")} passed.`);
  return failed > 0 ? 1 : 0;
}

function describeFailure(file: string, { step, doc, expected, got }: StepFailure): string {
  return [
    `${file}, step ${step}${doc ? `: ${doc}` : ""}`,
    `expected  ${JSON.stringify(expected)}`,
    `exit      ${got.exit}`,
    `stdout    ${got.stdout.trim() || "(empty)"}`,
    `stderr    ${got.stderr?.trim() ? got.stderr.trim() : "(empty)"}`,
  ]
    .map(oneLine)
    .join("\n");
}
