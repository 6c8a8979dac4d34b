import { removalsIn, type Run } from "../effects/effects.js";
import { parseArguments } from "../programs/arguments.js";
import { asGit, type GitCommand } from "../programs/git.js";
import { isAmong, lookUp } from "../words.js";
import { firstHarm, quote, type Rule } from "./rule.js";

const HOOKED_VERBS = "commit push merge rebase pull am cherry-pick revert";
const IS_OFF = /^(0|false)$/;
const IS_ON = /^(?!(0|false)?$)/;

/** The variables that hook managers take as a switch, and the values that turn hooks off. */
const SWITCHES: Record<string, RegExp> = {
  HUSKY: IS_OFF,
  HUSKY_SKIP_HOOKS: IS_ON,
  SKIP: IS_ON,
  LEFTHOOK: IS_OFF,
  LEFTHOOK_EXCLUDE: IS_ON,
  OVERCOMMIT_DISABLE: IS_ON,
  SKIP_SIMPLE_GIT_HOOKS: IS_ON,
  PRE_COMMIT_ALLOW_NO_CONFIG: IS_ON,
  GIT_CONFIG_PARAMETERS: /core\.hookspath/i,
};
const MANAGERS = "husky pre-commit prek lefthook overcommit";
const HOOK_FILE = /\/(\.husky|\.githooks)(\/|$)|\/(\.pre-commit-config|\.?lefthook)\.ya?ml$/;
/** Pointing git at such a folder is how hooks are installed. */
const HOOK_FOLDER = /^(\.\/)?([\w.-]+\/)*(\.husky(\/_)?|\.?(git-?)?hooks)\/?$/;

const FIX_THE_CAUSE = "Fix what the hook reports, then use a plain `git commit`. If the hook is wrong, tell the user.";

export const hookRules: Rule[] = [
  {
    id: "hooks/skip",
    level: "ask",
    summary: "Getting past git's hooks with `--no-verify`, another hooks folder, or a hook manager's off switch.",
    title: "Skips git's hooks",
    actions: [FIX_THE_CAUSE],
    check: ({ runs }) =>
      firstHarm(runs, (run) => skipsHooks(run) && "skips the checks that this repository's hooks make"),
  },
  {
    id: "hooks/remove",
    level: "ask",
    summary: "Uninstalling git's hooks, deleting or emptying their files, or pointing `core.hooksPath` away from them.",
    title: "Removes git's hooks",
    actions: [FIX_THE_CAUSE],
    check: (effects, { places }) =>
      firstHarm(effects.runs, (run) => removesHooks(run) && "turns this repository's hooks off") ??
      firstHarm(
        removalsIn(effects),
        ({ path }) => HOOK_FILE.test(path) && places.zoneOf(path) !== "temp" && `removes ${quote(path)}`,
      ),
  },
];

function skipsHooks(run: Run): boolean {
  const git = asGit(run);
  if (!git || !isAmong(git.verb, HOOKED_VERBS) || git.has("--dry-run")) return false;
  return (
    git.has(isAmong(git.verb, "commit am") ? "-n --no-verify" : "--no-verify") ||
    git.settings.some((setting) => /^core\.hookspath(=|$)/i.test(setting)) ||
    [...run.variables].some(([name, [value = ""]]) => lookUp(SWITCHES, name)?.test(value))
  );
}

function removesHooks(run: Run): boolean {
  const { program, args } = run;
  if (isAmong(program.replace("_", "-"), MANAGERS))
    return isAmong(args[0], "uninstall --uninstall") && !args.includes("--help");
  if (program === "chmod") {
    return (
      args.some((arg) => /^([ugoa]*-x|[0246]{3,4})$/.test(arg)) &&
      parseArguments(args).operands.some((name) => HOOK_FILE.test(`/${name}`))
    );
  }
  const git = asGit(run);
  return git?.verb === "config" && unsetsHooks(git);
}

function unsetsHooks({ operands, has }: GitCommand): boolean {
  const at = operands.findIndex((word) => word.toLowerCase() === "core.hookspath");
  if (at < 0) return false;
  const value = operands[at + 1];
  return value === undefined ? has("--unset --unset-all") || operands[0] === "unset" : !HOOK_FOLDER.test(value);
}
