// The guards one at a time, for a harness that composes its own. With no config, each is at its level in `apex`.
import fs from "node:fs";
import path from "node:path";
import { describeError, formatPrompt, strongest, type Config, type Prompt } from "@checkrein/contracts";
import { parseConfig } from "@checkrein/contracts/config";
import { collectGuards, judge, type Guard, type PolicyContext } from "@checkrein/policy-core";
import { findRepository } from "@checkrein/workspace";
import { APEX_LEVELS } from "../levels.js";
import type { TasteCall } from "./call.js";
import { judgeTaste } from "./judge.js";

/** The answer to give when a guard cannot decide. */
export const FAIL_CLOSED: Prompt = {
  kind: "block",
  title: "Policy error",
  reason: "A guard failed, so what this action would do is unknown.",
  actions: ["Tell the user about this error: the check itself needs repair."],
};

/** Damage to the machine, raised privileges, and any other `rm`, `unlink` or `eval`. */
export function securityGuard(ctx: PolicyContext, config?: Config): Prompt | null {
  return verdictOf(["filesystem/", "disk/", "shell/", "privilege/", "workflow/any-delete"], ctx, config);
}

/** Changes to git's own files, to checkrein's state, config and wiring, and to the hosts' settings. */
export function protectedPathGuard(ctx: PolicyContext, config?: Config): Prompt | null {
  return verdictOf(["protected/"], ctx, config);
}

/** A file of the project that is changed from the shell. */
export function bashWriteGuard(ctx: PolicyContext, config?: Config): Prompt | null {
  return verdictOf(["workflow/shell-write"], ctx, config);
}

/** A type that is declared in a component, a view, a controller or a handler. */
export function interfaceSeparationGuard(ctx: PolicyContext, config?: Config): Prompt | null {
  return verdictOf(["workflow/interface-separation"], ctx, config);
}

/** Installing packages, for the system or for the project. */
export function installGuard(ctx: PolicyContext, config?: Config): Prompt | null {
  return verdictOf(["install/", "workflow/project-install"], ctx, config);
}

/** The five guards above. Take the strongest of their answers, not the first. */
export const GUARDS: readonly Guard[] = [
  (ctx) => securityGuard(ctx),
  (ctx) => protectedPathGuard(ctx),
  (ctx) => bashWriteGuard(ctx),
  (ctx) => interfaceSeparationGuard(ctx),
  (ctx) => installGuard(ctx),
];

/** Judges each file's staged content, which `read` gives, as a new file. Returns one text for each violation. */
export function checkStaged(
  files: readonly string[],
  read: (file: string) => string,
  config: Config = apex(),
): string[] {
  return files.flatMap((file) =>
    promptsFor({ tool: "Write", filePath: file, content: read(file) }, { config, isStaged: true })
      // Committing a change to the rules is how a person makes it.
      .filter(({ kind, ruleId }) => kind !== "inform" && !(kind === "ask" && ruleId?.startsWith("protected/")))
      .map((prompt) => `${file}: ${formatPrompt(prompt)}`),
  );
}

function verdictOf(idStarts: readonly string[], ctx: PolicyContext, config: Config = apex()): Prompt | null {
  const isWanted = ({ ruleId, title }: Prompt): boolean =>
    ruleId === undefined ? title === FAIL_CLOSED.title : idStarts.some((start) => ruleId.startsWith(start));
  return strongest(promptsFor(ctx, { config }).filter(isWanted));
}

function promptsFor(action: PolicyContext, { config, isStaged }: Pick<TasteCall, "config" | "isStaged">): Prompt[] {
  try {
    const cwd = path.resolve(action.cwd ?? ".");
    const root = fs.existsSync(cwd) ? (findRepository(cwd)?.root ?? fs.realpathSync(cwd)) : cwd;
    const placed = { ...action, cwd };
    const prompts: Prompt[] = [];
    // This sets the registered guards aside. One of them may be the caller, and would be called without end.
    collectGuards(() => {
      const { findings, effects } = judge(placed, {
        rules: config.rules,
        customRules: config.guards,
        projectRoot: root,
      });
      prompts.push(
        ...findings.map(({ prompt }) => prompt),
        ...judgeTaste({ action: placed, effects, root, config, isStaged }),
      );
    });
    return prompts;
  } catch (error) {
    return [{ ...FAIL_CLOSED, reason: `${FAIL_CLOSED.reason} ${describeError(error)}` }];
  }
}

function apex(): Config {
  return { ...parseConfig(undefined), apex: true, workflow: {}, rules: { ...APEX_LEVELS } };
}
