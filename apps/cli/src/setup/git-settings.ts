// What set-up reads from a repository's git config, and the one setting that it writes there.
import { spawnSync } from "node:child_process";
import path from "node:path";
import { HOME_HOOKS_SETTING } from "@checkrein/adapters-core/wiring";
import { CheckreinError, type Environment } from "@checkrein/contracts";

/** As git finds it, so `core.hooksPath` counts. */
export function hooksFolder(root: string, env: Environment): string {
  return path.resolve(root, ask(root, env, "rev-parse", "--git-path", "hooks"));
}

/** `--local` leaves out what the user has allowed for every repository. */
export function allowsHomeHooks(root: string, env: Environment, ...scope: "--local"[]): boolean {
  return ask(root, env, "config", ...scope, "--bool", "--default=false", HOME_HOOKS_SETTING) === "true";
}

export function setHomeHooks(root: string, env: Environment, isAllowed: boolean): void {
  ask(root, env, "config", "--local", ...(isAllowed ? [HOME_HOOKS_SETTING, "true"] : ["--unset", HOME_HOOKS_SETTING]));
}

/** For a plan. */
export function describeHomeHooks(isAllowed: boolean): string {
  return `  ${isAllowed ? "set" : "unset"} ${HOME_HOOKS_SETTING} in this clone's git config
      it lets the hooks in your home run this project's launcher\n`;
}

/** Plans and `wiringStatus` are synchronous, which the workspace's `git` is not. */
function ask(root: string, env: Environment, ...args: string[]): string {
  const { status, stdout, stderr, error } = spawnSync("git", args, { cwd: root, env, encoding: "utf8" });
  if (status === 0) return stdout.replace(/\r?\n$/, "");
  const message = `git ${args.join(" ")} failed in ${root}: ${error?.message ?? stderr.trim()}`;
  throw new CheckreinError("CHECKREIN_GIT_FAILED", message, { cause: error });
}
