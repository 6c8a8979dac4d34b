// The hashes by which attempts are known to be comparable.
import path from "node:path";
import { pathToFileURL } from "node:url";
import { findRepository, git, sha256 } from "@checkrein/workspace";
import { withoutCredentials } from "../definitions/secrets.js";
import { usesSubject } from "../definitions/subject-token.js";
import { hashOf, mapStrings } from "../definitions/values.js";
import { hashFile, isInstalledOrGit, walk } from "../tree.js";
import type { Provenance } from "../types/records.js";
import type { Project } from "./config.js";
import type { CasePlan, Chosen, GradingPlan } from "./plan.js";

/** Raise it when a change to running or grading makes earlier results incomparable. */
const EVALUATOR_VERSION = 1;

/** Without secrets, and the same in any checkout. */
export function portableHash(value: unknown, { rootDir }: Project): string {
  const places = [process.execPath, pathToFileURL(rootDir).href, rootDir];
  const portable = (text: string): string =>
    places.reduce((rest, place, index) => rest.replaceAll(place, `<${index}>`), text);
  return hashOf(mapStrings(withoutCredentials(value), portable));
}

export function gradingHashes(
  plan: GradingPlan,
  project: Project,
): Pick<Provenance, "caseHash" | "assertionsHash" | "graderConfigHash"> {
  const { prompt, persona, assertions = [] } = plan.definition;
  const versions = plan.assertions.map(({ plugin }) => plugin.pluginVersion);
  return {
    caseHash: portableHash({ id: plan.id, prompt, persona }, project),
    assertionsHash: portableHash({ assertions, versions, hidden: plan.hiddenFixtures?.hash }, project),
    graderConfigHash: portableHash(plan.setting.harness, project),
  };
}

/** Does what all cases share once, and returns a function for each case's own. */
export async function provenanceFinder(
  project: Project,
  profileId: string | undefined,
  knownSubjectHash?: string,
): Promise<(plan: CasePlan) => Provenance> {
  const runtime = { platform: process.platform, arch: process.arch, node: process.version };
  const commit = await commitOf(project);
  const lifecycleHash = portableHash(project.config.lifecycleFixtures ?? [], project);
  const pluginHash = ({
    plugin,
    written,
    inspection,
  }: Chosen<{ name: string; pluginVersion?: string | number }>): string =>
    portableHash(
      { name: plugin.name, version: plugin.pluginVersion, config: written, more: inspection.identity },
      project,
    );
  let subjectHash = knownSubjectHash;
  return (plan) => ({
    runtime,
    git: commit,
    ...gradingHashes(plan, project),
    fixturesHash: plan.fixtures?.hash ?? null,
    subjectHash: usesSubject([plan.definition, plan.driver.written]) ? (subjectHash ??= hashSubject(project)) : null,
    driverConfigHash: pluginHash(plan.driver),
    answererConfigHash: pluginHash(plan.answerer),
    lifecycleHash,
    evaluatorConfigHash: hashOf({ version: EVALUATOR_VERSION, limits: plan.limits }),
    profileId,
  });
}

async function commitOf({ rootDir, env }: Project): Promise<Provenance["git"]> {
  if (!findRepository(rootDir)) return undefined;
  const ask = (...args: string[]): Promise<string> => git(args, { cwd: rootDir, env, okExits: [1, 128] });
  const [head, status, diff] = await Promise.all([
    ask("rev-parse", "--quiet", "--verify", "HEAD"),
    ask("status", "--porcelain"),
    ask("diff", "--no-ext-diff", "HEAD"),
  ]);
  return head ? { commit: head.trim(), dirtyHash: status ? sha256(status + diff) : null } : undefined;
}

function hashSubject({ subjectRoot = "", runsRoot }: Project): string {
  const enters = (folder: string): boolean =>
    !isInstalledOrGit(folder) &&
    !/(^|\/)(\.lux-runs|\.checkrein\/local)$/.test(folder) &&
    path.join(subjectRoot, folder) !== runsRoot;
  const files = [...walk(subjectRoot, enters)].filter(({ stats }) => stats.isFile());
  return hashOf(files.map(({ file }) => [file, hashFile(path.join(subjectRoot, file))]));
}
