// Whether a host would run checkrein in a project, going by its files. No host is started.
import path from "node:path";
import { HOME_HOOKS_SETTING, hasWiring } from "@checkrein/adapters-core/wiring";
import { CONFIG_FILE, LAUNCHER_FILE, isExpectedError, wiringNeedsOf } from "@checkrein/contracts";
import type { Adapter, Environment, WiringNeeds, WiringProblem, WiringSite } from "@checkrein/contracts";
import { parseConfig } from "@checkrein/contracts/config";
import { findRepository, readTextFile, userFolderOf } from "@checkrein/workspace";
import { editTo } from "./edits.js";
import { allowsHomeHooks } from "./git-settings.js";
import { hostOf, type Host } from "./hosts.js";
import { LAUNCHER } from "./launcher.js";
import { isResident, planServer } from "./plan-resident.js";
import { planWiring, type WiringPlan } from "./plan-wiring.js";
import { wiringOf } from "./wirings.js";

export interface WiringStatus {
  /** `stale` wiring is there, but it or the launcher is not what `init` would write now. */
  state: "current" | "stale" | "missing";
  /** Relative to the project's root, or absolute if it is in the home. For a host with several, their folder. */
  file: string;
  /** The command that makes it current. */
  initCommand: string;
  /** What keeps the host from running it, whatever its state. */
  problems: WiringProblem[];
  /** Set if it is stale, and the config has rules that depend on its being current. */
  shortfall?: string;
  /** Set if its tool events go to the resident hook. */
  isResident?: true;
}

const POSSIBLE_NEEDS: readonly WiringNeeds[] = [
  {},
  { everyResult: true },
  { instructions: true },
  { everyResult: true, instructions: true },
];
const NO_RESULTS = "evidence rules, pipelines and the response cache need a hook after every tool";

/** A package runner, and the version that it is asked for. */
const RUNNER = /\b(npx|bunx|pnpx|(?:pnpm|yarn) dlx|bun x)(?: +-\S+)* +checkrein(?:@([^\s"'\\]+))?(?![\w@/-])/g;
const EXACT_VERSION = /^\d+\.\d+\.\d+(?:[-+][\w.+-]+)?$/;

export function wiringStatus(root: string, adapter: Adapter, env: Environment): WiringStatus {
  const host = hostOf(adapter, env);
  const [first = "", second] = host.files.map((one) => one.path);
  const initCommand = `checkrein init ${host.id}${host.isInHome ? " --home" : ""}`;
  const status: WiringStatus = {
    state: "missing",
    file: second ? path.dirname(first) : first,
    initCommand,
    problems: [],
  };
  const site = siteOf(root, adapter, env);
  try {
    const texts = host.files.map((file) => ({ file, text: site.read(path.resolve(root, file.path)) ?? "" }));
    // A host also runs the hooks in the user's own copy of a settings file, and in its local variant.
    const names = host.files.flatMap(({ path: file }) => [
      file,
      file.replace(/\.json$/, ".local.json"),
      path.join(site.userFolder, path.basename(file)),
    ]);
    for (const file of new Set(names)) {
      status.problems.push(...unpinnedRunners(file, site.read(path.resolve(root, file)) ?? "", initCommand));
    }
    // A file that cannot be understood is stale if it names checkrein at all, and otherwise not ours to judge.
    if (!texts.some(({ text }) => /checkrein\S* hook\b/.test(text) || text.includes(LAUNCHER_FILE))) return status;
    // Hooks in the home are there for whichever project has a launcher.
    if (host.isInHome && site.read(path.join(root, LAUNCHER_FILE)) === undefined) return status;
    status.state = "stale";
    if (!texts.some(({ file, text }) => hasWiring(text, file))) return status;

    const resident = isResident(root, host);
    if (resident) status.isResident = true;
    const planFor = (needs: WiringNeeds): WiringPlan => planWiring(root, hostOf(adapter, env, { ...needs, resident }));
    const isWrittenFor = (needs: WiringNeeds): boolean => planFor(needs).edits.length === 0;
    const needs = needsIn(root);
    // A config that cannot be read is a problem of its own, and no reason to doubt the wiring.
    const { edits, problems } = planFor(needs ?? POSSIBLE_NEEDS.find(isWrittenFor) ?? {});
    if (
      edits.length > 0 &&
      needs?.everyResult &&
      wiringOf(adapter).fittedTo &&
      !POSSIBLE_NEEDS.find(isWrittenFor)?.everyResult
    ) {
      status.shortfall = NO_RESULTS;
    }
    const server = resident ? planServer(root, host) : undefined;
    const others = [...editTo(root, LAUNCHER_FILE, LAUNCHER, ""), ...(server?.edits ?? [])];
    if (edits.length + others.length === 0) status.state = "current";
    if (server) status.problems.push(...(server.problems ?? []), ...(host.resident?.diagnose(site) ?? []));
    status.problems.push(...problems, ...homeHookProblems(host, site));
    status.problems.push(...(wiringOf(adapter).diagnose?.(site) ?? []));
  } catch (error) {
    if (!isExpectedError(error)) throw error;
    status.problems.push({ what: error.message, fix: `Correct that, then run \`${initCommand}\`.` });
  }
  return status;
}

/** Undefined if the config is invalid. */
function needsIn(root: string): WiringNeeds | undefined {
  try {
    return wiringNeedsOf(parseConfig(readTextFile(path.join(root, CONFIG_FILE))));
  } catch (error) {
    if (isExpectedError(error)) return undefined;
    throw error;
  }
}

function siteOf(root: string, adapter: Adapter, env: Environment): WiringSite {
  const repository = findRepository(root);
  const isLinked = repository !== undefined && repository.gitDir !== repository.commonDir;
  const mainRoot = isLinked ? path.dirname(repository.commonDir) : root;
  return { root, mainRoot, userFolder: userFolderOf(adapter, env), env, read: readTextFile };
}

function unpinnedRunners(file: string, text: string, initCommand: string): WiringProblem[] {
  const unpinned = [...text.matchAll(RUNNER)].filter(([, , version = ""]) => !EXACT_VERSION.test(version));
  return [...new Set(unpinned.map(([, runner]) => runner))].map((runner = "") => ({
    what: `${file} runs checkrein through ${runner} with no exact version, so an old copy may answer.`,
    fix: `Remove those hooks and run \`${initCommand}\`, or name an exact version, as in checkrein@1.2.3.`,
  }));
}

function homeHookProblems({ id, name, isInHome }: Host, { root, env }: WiringSite): WiringProblem[] {
  if (!isInHome || allowsHomeHooks(root, env)) return [];
  const what = `The hooks of ${name} do nothing in this clone, as its git config does not set ${HOME_HOOKS_SETTING}.`;
  return [{ what, fix: `Run \`checkrein init ${id}\` here.` }];
}
