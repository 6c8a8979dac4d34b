// A host without hooks is governed at the commit, by `checkrein check`.
import fs from "node:fs";
import path from "node:path";
import { LAUNCHER_FILE, type Environment, type WholeFile } from "@checkrein/contracts";
import { isWithin, readTextFile, requireRepository } from "@checkrein/workspace";
import { nameFrom } from "./edits.js";
import { hooksFolder } from "./git-settings.js";

/** Git runs it in the project's root. */
const LINE = `test ! -f ${LAUNCHER_FILE} || node ${LAUNCHER_FILE} check || exit`;

const SCRIPT = `#!/bin/sh\n# \`checkrein init\` wrote this file, and \`checkrein uninstall\` removes it.\n${LINE}\n`;

/** The git hook to write, or else what the user must do to one that is not checkrein's to change. */
export function preCommitHook(root: string, env: Environment): { files: WholeFile[]; activation: string } {
  const hook = path.join(hooksFolder(root, env), "pre-commit");
  const name = nameFrom(root, hook);
  const isShared = !isWithin(root, hook) && !isWithin(requireRepository(root).commonDir, hook);
  const isTheirs = fs.lstatSync(hook, { throwIfNoEntry: false }) !== undefined && readTextFile(hook) !== SCRIPT;
  const reminder = "The agent must not skip git hooks: Aider does, unless it is started with --git-commit-verify.";

  if (!isTheirs && !isShared) {
    const files: WholeFile[] = [{ format: "whole", path: name, content: SCRIPT, isExecutable: true }];
    return { files, activation: `It has no hooks, so its commits are checked. Run this in each clone. ${reminder}` };
  }
  if (readTextFile(hook)?.includes(LINE)) return { files: [], activation: reminder };
  const why = isTheirs ? "is your own" : "would run in other repositories too";
  return {
    files: [],
    activation: `${name} ${why}, so it is left alone. ${reminder} Add this line to it:\n\n${LINE}\n`,
  };
}
