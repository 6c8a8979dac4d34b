import type { Prompt } from "@checkrein/contracts";
import type { RunEffect } from "@checkrein/policy-core";
import { isAmong, lookUp, parseArguments, withoutVersion } from "@checkrein/policy-core/arguments";
import { settingsOf } from "../settings.js";
import { applyRule, type TasteCall } from "./call.js";
import { quoted } from "./line.js";

/** The subcommands that install, by package manager. */
const INSTALLS: Readonly<Record<string, string>> = {
  npm: "install i in add ci clean-install install-test it update up",
  pnpm: "install i add update up upgrade",
  yarn: "install add up upgrade",
  bun: "install i add a update",
  pip: "install",
  pipx: "install inject upgrade",
  uv: "add install sync",
  poetry: "add install update",
  cargo: "add install",
  go: "get install",
  gem: "install update",
  bundle: "add install update",
  composer: "require install i update",
};
const VALUED =
  "-C --dir --prefix --cwd -F --filter --workspace --registry --loglevel --working-dir --directory --python";

export function judgeInstalls({ effects, config }: TasteCall): Prompt[] {
  return applyRule(config, "workflow/project-install", () => {
    const run = effects.runs.find(installs);
    return (
      run && {
        title: "Installs packages",
        reason: `${quoted(run.text)} installs packages.`,
        actions: ["Use what is installed already, or tell the user which package is needed and why."],
      }
    );
  }).filter(({ kind }) => kind !== "ask" || !settingsOf(config).unattended);
}

function installs({ program, args }: RunEffect): boolean {
  const verbs = lookUp(INSTALLS, withoutVersion(program));
  if (verbs === undefined) return false;
  const { operands, has } = parseArguments(args, { valued: program === "npm" ? `${VALUED} -w` : VALUED });
  if (has("--dry-run --help -h --version")) return false;
  const words = operands.filter((word) => !word.startsWith("+"));
  // With no subcommand, these two install.
  if (words.length === 0) return isAmong(program, "yarn bundle") && !has("-v");
  const skipped = program === "yarn" && words[0] === "workspace" ? 2 : isAmong(words[0], "pip global") ? 1 : 0;
  return isAmong(words[skipped], verbs);
}
