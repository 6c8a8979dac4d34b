// What keeps a project's rules and checks from applying, whichever host runs the hooks.
import fs from "node:fs";
import path from "node:path";
import { CONFIG_FILE, LAUNCHER_FILE, describeError, isExpectedError, type Config } from "@checkrein/contracts";
import { declaredChecks } from "@checkrein/done-gate";
import { configInForce, isDisabled, loadPolicy, unapprovedConfig, unapprovedExtensions } from "@checkrein/runtime";
import { diagnoseEvidence } from "@checkrein/workflow-rules";
import { findHome, findRepository, readTextFile } from "@checkrein/workspace";
import { recordsOf } from "../project.js";
import { LAUNCHER } from "../setup/launcher.js";
import { missingPrograms } from "../setup/missing-programs.js";
import { note, problem, type Diagnosis } from "./diagnosis.js";

/** There is no config if the file is invalid. */
export async function diagnoseRules(root: string): Promise<{ config?: Config; found: Diagnosis[] }> {
  const project = recordsOf(root);
  let config: Config;
  try {
    config = await configInForce(root, project);
  } catch (error) {
    if (!isExpectedError(error)) throw error;
    return { found: [problem(error.message, `Correct ${CONFIG_FILE}. Until then, agents' calls are denied.`)] };
  }

  const { failures } = await loadPolicy(root, { config, project });
  const found = failures.map(({ reason, repair }) => problem(reason, repair));
  found.push(
    ...diagnoseEvidence(config, { root, home: findHome(process.env) }).map(({ what, fix }) => problem(what, fix)),
  );
  const checks = declaredChecks(root, config);
  // Only a note, as the host may have another PATH.
  found.push(...missingPrograms(root, checks, process.env).map(({ what, fix }) => note(what, fix)));
  if (checks.length === 0) {
    found.push(
      note("There is no check, so no stop is judged.", `Add "checks": { "test": "<command>" } to ${CONFIG_FILE}.`),
    );
  }
  const waiting = {
    config: unapprovedConfig(root, project) !== undefined,
    extensions: unapprovedExtensions(root, project, config.extensions).length > 0,
  };
  for (const [name, isWaiting] of Object.entries(waiting)) {
    if (!isWaiting) continue;
    found.push(
      note(`An agent's change to the ${name} does not apply yet.`, `Run \`checkrein approve ${name}\`, or undo it.`),
    );
  }
  return { config, found };
}

export function diagnoseSurroundings(root: string): Diagnosis[] {
  const found: Diagnosis[] = [];
  if (isDisabled(process.env)) {
    found.push(
      problem("CHECKREIN_DISABLE=1 is set, which switches off the hooks of an agent started here.", "Unset it."),
    );
  }
  if (!findRepository(root)) found.push(problem(`${root} is not in git, so no stop can be judged.`, "Run `git init`."));
  return found;
}

export function diagnoseStateFolder(stateHome: string): Diagnosis[] {
  try {
    fs.mkdirSync(stateHome, { recursive: true, mode: 0o700 });
    fs.accessSync(stateHome, fs.constants.W_OK);
    return [];
  } catch (error) {
    const fix = "Make that folder writable, or set CHECKREIN_HOME to one that is.";
    return [problem(`No records can be kept in ${stateHome}: ${describeError(error)}.`, fix)];
  }
}

export function diagnoseLauncher(root: string, isInstalled: boolean): Diagnosis[] {
  const text = readTextFile(path.join(root, LAUNCHER_FILE))?.replaceAll("\r\n", "\n");
  const init = "Run `checkrein init`, and commit what it writes.";
  if (text === undefined) return [problem(`${LAUNCHER_FILE} is missing, so every call passes.`, init)];
  if (text !== LAUNCHER) return [problem(`${LAUNCHER_FILE} is not the launcher that this version writes.`, init)];
  if (isInstalled) return [];
  const fix = "Install the project's dependencies, or run `checkrein init`.";
  return [problem("The launcher finds no checkrein on this machine, so every call passes.", fix)];
}
