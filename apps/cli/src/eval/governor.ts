// Wires checkrein into an eval's workspace for one attempt.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { LOCAL_FOLDER, type Environment } from "@checkrein/contracts";
import type { GovernanceDecision, Governor } from "@checkrein/evals";
import { readDecisions, type Decision } from "@checkrein/runtime";
import { git, projectRecords } from "@checkrein/workspace";
import { applyEdits } from "../setup/edits.js";
import { hostsNamed } from "../setup/hosts.js";
import { rememberThisInstall } from "../setup/launcher.js";
import { planInit } from "../setup/plan-init.js";
import { readReceipt } from "../setup/receipt.js";
import { planUnwiring } from "./unwiring.js";

export const governor: Governor = {
  async govern({ host, workspace, stateFolder, env: outer }) {
    const root = fs.realpathSync(workspace);
    const env = { ...outer, CHECKREIN_HOME: stateFolder, CHECKREIN_DISABLE: undefined };
    const hosts = hostsNamed([host], root, env);
    const choices = { editsHome: false, placesSkills: false, work: undefined, env };
    const { edits } = planInit(root, hosts, readReceipt(root), choices);
    const hasRepository = fs.existsSync(path.join(root, ".git"));
    const unwire = planUnwiring(root, edits, hosts, [".git", LOCAL_FOLDER]);
    try {
      rememberThisInstall(stateFolder);
      applyEdits(root, edits);
      if (!hasRepository) await commitAll(root, env);
    } catch (error) {
      unwire();
      throw error;
    }
    const records = projectRecords(stateFolder, root);
    return {
      env,
      decisions: () => governanceIn(readDecisions(records)),
      hasBeenCalled: () => fs.existsSync(records.folder),
      release: () => Promise.resolve().then(unwire),
    };
  },
};

async function commitAll(cwd: string, env: Environment): Promise<void> {
  // The user's own git settings could sign the commit, run hooks, or leave files out.
  const overrides = { GIT_CONFIG_GLOBAL: os.devNull, GIT_CONFIG_NOSYSTEM: "1" };
  const settings = [
    "user.name=checkrein",
    "user.email=checkrein@localhost",
    "core.excludesFile=",
    "maintenance.auto=false",
  ];
  const run = (...args: string[]): Promise<string> =>
    git([...settings.flatMap((setting) => ["-c", setting]), ...args], { cwd, env, overrides });
  await run("init", "--quiet", "--template=", "--initial-branch=main");
  await run("add", "--all");
  await run("commit", "--quiet", "--allow-empty", "--message", "Start");
}

function governanceIn(decisions: readonly Decision[]): GovernanceDecision[] {
  return decisions.flatMap((decision, index) => {
    const kind = kindOf(decision, decisions.slice(index + 1));
    const { ruleId, title, call, reason } = decision;
    return kind ? { kind, ruleId, text: [title, call, reason].filter(Boolean).join("\n") } : [];
  });
}

function kindOf({ kind, title, call }: Decision, later: readonly Decision[]): GovernanceDecision["kind"] | undefined {
  switch (kind) {
    case "stop":
      if (title.startsWith("DONE")) return "stop-pass";
      return title.startsWith("NOT ") ? "stop-let-go" : undefined;
    case "block":
      return call === undefined ? "stop-block" : "denial";
    case "ask":
      return later.find((next) => next.call === call)?.kind === "approved" ? undefined : "denial";
    default:
      return undefined;
  }
}
