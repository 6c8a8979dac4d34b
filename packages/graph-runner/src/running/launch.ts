// What a run starts from. checkrein reads all of it itself, so none of it passes through a model.
import { CheckreinError, listSome, nearest } from "@checkrein/contracts";
import type { Plan, SealedLaunch } from "@checkrein/graph-compiler";
import { resolveArguments, toArguments, type Launch } from "@checkrein/graph-compiler/engine";
import { recallMap } from "@checkrein/memory";
import { git } from "@checkrein/workspace";
import { readLedger } from "../people/ledger.js";
import { releasesFor } from "../people/parks.js";

/** Throws for an argument that is missing, or that the campaign does not have. `confirm` is left out. */
export function argumentsFor(
  plan: Plan,
  given: unknown,
  earlier: Readonly<Record<string, unknown>> = {},
): Record<string, unknown> {
  const declared = [...plan.requiredArgs, ...Object.keys(plan.argDefaults)];
  const supplied = toArguments(given);
  const unknown = Object.keys(supplied).find((name) => !declared.includes(name));
  if (unknown !== undefined) {
    const meant = nearest(unknown, declared);
    throw badLaunch(
      `The campaign has no argument "${unknown}". ${meant === undefined ? "It takes none." : `Did you mean "${meant}"?`}`,
    );
  }
  const { args, missing } = resolveArguments(plan, { ...earlier, ...supplied });
  if (missing.length > 0) throw badLaunch(`The campaign needs ${listSome(missing.map((name) => `--arg ${name}=…`))}.`);
  return effectsOf(plan).length > 0
    ? Object.fromEntries(Object.entries(args).filter(([name]) => name !== "confirm"))
    : args;
}

export function effectsOf({ nodes }: Plan): string[] {
  return nodes.flatMap((node) => (node.kind === "agent" && node.guards ? node.id : []));
}

/** Throws if a node needs a worktree and there is no commit to cut one from. */
export async function launchCommit(root: string, { nodes }: Plan): Promise<string | undefined> {
  const head = (
    await git(["rev-parse", "--quiet", "--verify", "HEAD^{commit}"], { cwd: root, okExits: [1, 128] })
  ).trim();
  const isolated = nodes.find((node) => node.kind === "agent" && node.isolation);
  if (isolated && !head)
    throw badLaunch(`${isolated.id} works in a worktree, which needs a commit to start from. Make one.`);
  return head || undefined;
}

/** The lessons of each tag that a node is seeded from, the most relevant first. */
export async function lessonsFor(
  root: string,
  { campaign, nodes }: Plan,
  args: Readonly<Record<string, unknown>>,
): Promise<Record<string, unknown>> {
  const tags = [...new Set(nodes.flatMap((node) => (node.kind === "agent" ? (node.memory?.seed ?? []) : [])))];
  const query = [campaign, ...Object.values(args).filter((value) => typeof value === "string")].join(" ");
  return tags.length > 0 ? (await recallMap(root, { tags, query })).map : {};
}

/** Throws for a damaged ledger, if the campaign has an effect. */
export function whatPeopleHaveDone(root: string, plan: Plan, runId?: string): Pick<Launch, "ledger" | "releases"> {
  const effects = effectsOf(plan);
  const entries = effects.length > 0 ? readLedger(root).filter(({ node }) => effects.includes(node)) : [];
  return {
    ledger: Object.fromEntries(entries.map((entry) => [entry.key, entry])),
    releases: releasesFor(root, plan.campaign, runId),
  };
}

/** For `toWorkflowScript`: all that a script would otherwise have to be told by the model that starts it. */
export async function sealLaunch(root: string, plan: Plan, given?: unknown): Promise<SealedLaunch> {
  const args = argumentsFor(plan, given);
  const sha = await launchCommit(root, plan);
  return {
    args,
    base: sha === undefined ? undefined : { sha },
    seen: await lessonsFor(root, plan, args),
    ...whatPeopleHaveDone(root, plan),
  };
}

export function badLaunch(problem: string): CheckreinError {
  return new CheckreinError("CHECKREIN_BAD_LAUNCH", problem);
}
