// While the config is invalid no verdict can be trusted, so this lists the little that may pass rather than what may not.
import { CONFIG_FILE, PROJECT_FOLDER, type GuardContext } from "@checkrein/contracts";
import { analyze } from "./analyze.js";
import type { Run } from "./effects/effects.js";
import { isLiteral } from "./marks.js";
import { fromNative, join } from "./paths/names.js";
import { Places } from "./paths/places.js";
import { parseArguments, type Grammar } from "./programs/arguments.js";
import { asCheckrein } from "./programs/checkrein.js";
import { SED } from "./programs/files.js";
import type { PolicyOptions } from "./types.js";
import { isAmong, lookUp } from "./words.js";

/** A program that only reads or rewrites the files that it is given. */
interface TextTool extends Grammar {
  /** The options that it may have. Others could name more files or programs. */
  allowed: RegExp;
  /** Its first operand is a script or a pattern, unless `-e` gives that. It must match this. */
  script?: RegExp;
}

/** Line commands and substitutions: not the `e`, `r` and `w` with which sed runs programs and opens other files. */
const SED_ADDRESS = String.raw`(\d+|\$|/([^/\\\n]|\\.)*/)`;
const SED_SUBSTITUTION = String.raw`s(?<cut>[/|#,@:!])(((?!\k<cut>)[^\\\n]|\\.)*\k<cut>){2}[gipI\d]*`;
const SED_SCRIPT = String.raw`^(\s*(${SED_ADDRESS}(,${SED_ADDRESS})? *)?([dpq=]|[aic][^\n]*(?=\n|$)|${SED_SUBSTITUTION})([;\n]|$))+$`;

function textTools(): Record<string, TextTool> {
  const lines = { valued: "-n -c", allowed: /^-([nc]?\d*)$/ };
  return {
    cat: { allowed: /^-[AbEnsTve]*$/ },
    nl: { allowed: /^-ba$/ },
    wc: { allowed: /^-[lwcm]+$/ },
    tee: { allowed: /^-a$/ },
    head: lines,
    tail: lines,
    grep: { valued: "-e -A -B -C", allowed: /^-([cEFinovw]+|e|[ABC]\d*)$/, script: /^/ },
    jq: { allowed: /^-[crS]+$/, script: /^(?!.*(env|ENV|import|include))/s },
    sed: { ...SED, allowed: /^(-[nEr]*(e|i(\.\w+)?)?|--in-place)$/, script: new RegExp(SED_SCRIPT) },
  };
}

/** Wrappers whose command is judged as a run of its own. */
const WRAPPER =
  /^((ba|z)?sh -l?c |(npx|bunx|pnpm|yarn|(npm|pnpm) exec)( -y| --yes| --no-install| --)* checkrein(@[\w.-]+)?( |$))/;
const OWN_ENTRY = /^checkrein$|(^|\/)(node_modules\/\.bin\/checkrein|(checkrein|apps\/cli)\/dist\/bin\.cjs)$/;

/** With no option that writes a file or starts a program. */
const GIT_LOOK = /^(--no-pager )?(status|diff)$/;
const GIT_LOOK_OPTION =
  /^(-[sbuw]+|-U\d+|--|--(short|branch|porcelain|stat|cached|staged|check|name-only|name-status|no-color|diff-filter=\w+))$/;

/** Whether an action does nothing but look at or mend what checkrein needs in order to judge anything else. */
export function isRepairAction(ctx: GuardContext, options: PolicyOptions = {}): boolean {
  const places = new Places(ctx.cwd, options);
  const files = [CONFIG_FILE, `${PROJECT_FOLDER}/secrets.json`, ...(options.extensionFiles ?? [])].map((name) =>
    places.disk.resolve(join(places.project, name)),
  );
  const isConfig = (cwd: string, name: string): boolean => files.includes(places.disk.resolve(join(cwd, name)));
  if (isAmong(ctx.tool, "Read Write Edit")) {
    return !ctx.isDelete && isConfig(places.cwd, places.fromToolPath(fromNative(ctx.filePath ?? "")));
  }

  const { runs, writes, inputs, deletes, accessChanges, sends, remotes, downloadRuns, forkBombs, gaps } = analyze(
    ctx,
    places,
  );
  if ([deletes, accessChanges, sends, remotes, downloadRuns, forkBombs, gaps].some(({ length }) => length > 0))
    return false;
  const redirected = [...writes, ...inputs].map(({ path }) => files.includes(path));
  const uses = runs.map((run) => usesOf(run, isConfig));
  const checks = [...redirected, ...uses.flat()];
  return checks.length > 0 && checks.every(Boolean);
}

/** One answer for each thing that a run uses: whether that is part of a repair. */
function usesOf(run: Run, isConfig: (cwd: string, name: string) => boolean): boolean[] {
  const { invokedAs, args, cwd, variables } = run;
  // A variable such as PATH or NODE_OPTIONS changes what a program is. `cd` sets OLDPWD.
  if ([...variables.keys()].some((name) => name !== "OLDPWD")) return [false];
  if (isAmong(invokedAs, "cd echo printf true") || WRAPPER.test([invokedAs, ...args].join(" "))) return [];

  const own = asCheckrein(run);
  if (own) {
    const isDirect = own.entry === invokedAs || (invokedAs === "node" && own.entry === args[0]);
    const isLook = own.verb === "doctor" || (own.verb === "secrets" && own.operands[0] === "list");
    return [isDirect && OWN_ENTRY.test(own.entry) && (isLook || (own.isHelp && own.verb === undefined))];
  }
  if (invokedAs === "git") return [isGitRepair(args, (name) => isConfig(cwd, name))];

  const tool = lookUp(textTools(), invokedAs);
  if (!tool || !args.every((arg) => !arg.startsWith("-") || tool.allowed.test(arg))) return [false];
  const { operands, values } = parseArguments(args, tool);
  // BSD sed takes `-i ""`.
  const names = operands.filter((name) => name !== "" && name !== "-");
  const scripts = !tool.script ? [] : values("-e").length > 0 ? values("-e") : names.splice(0, 1);
  if (!scripts.every((script) => isLiteral(script) && tool.script?.test(script))) return [false];
  return names.map((name) => isConfig(cwd, name));
}

/** A diff of other paths is held back, as it could print a credential that the broken manifest declares. */
function isGitRepair(args: readonly string[], isConfig: (name: string) => boolean): boolean {
  if (args.join(" ") === "merge --abort") return true;
  const end = args[0] === "--no-pager" ? 2 : 1;
  const isAllowed = (arg: string): boolean => GIT_LOOK_OPTION.test(arg) || arg === "HEAD" || isConfig(arg);
  return GIT_LOOK.test(args.slice(0, end).join(" ")) && args.slice(end).every(isAllowed);
}
