// Sets what an action discards against what git has a copy of.
import { posix } from "node:path";
import { isCredentialFile } from "../credentials/well-known.js";
import type { Effect, Effects, FileEffect, Run, Write } from "../effects/effects.js";
import { isKnown, isLiteral, startsUnknown } from "../marks.js";
import { isAtOrBelow, join, toNative } from "../paths/names.js";
import { fixedPartOf } from "../paths/patterns.js";
import type { Places } from "../paths/places.js";
import { asGit, type GitCommand } from "../programs/git.js";
import type { AtRisk, CommitAtRisk, PathAtRisk } from "../types.js";
import { discardsOf, type Discard, type FileDiscard, type RefDiscard, type StashDiscard } from "./discards.js";
import { filesLost, filesLostWithoutGit, type LostFile } from "./files.js";
import type { GitCommit, GitFacts } from "./git-facts.js";
import { isRebuildable, isToolOutput } from "./rebuildable.js";
import { mayHaveDirtied, mayHaveMovedRefs, mayHaveStashed, mayHaveUnpacked } from "./staleness.js";

export interface Loss extends Stake {
  effect: Effect;
  /** No rule asks about an `overwrite`. It is only saved. */
  kind: Discard["kind"] | "delete" | "overwrite";
}

interface Stake {
  repository?: string;
  files?: LostFile[];
  commits?: readonly GitCommit[];
  /** The refs that hold those commits now. */
  tips?: { id: string; ref: string }[];
  /** Why more may be lost than is listed. It completes "because …". */
  doubt?: string;
}

interface Scene {
  effects: Effects;
  places: Places;
  facts: () => GitFacts;
}

/** One git command, at its place in the line. */
interface Site extends Scene {
  git: GitCommand;
  step: number;
  repository: string;
}

/** A question to git that starts any later could overrun the five seconds of one decision. */
const LAST_LOOK_MS = 2500;

const NO_ANSWER = "git gave no answer";
const NO_TIME = "time ran out";
const STALE = "earlier steps may change the repository";
const UNCLEAR = "its target is not known in advance";
const ELSEWHERE = "its repository cannot be looked into";

export function findLosses(scene: Scene): Loss[] {
  const { runs, deletes, writes } = scene.effects;
  // Git itself refuses to remove a changed file, unless it is forced.
  const removals = deletes.filter(({ isMove, step }) => !isMove && runs[step - 1]?.program !== "git");
  return [
    ...runs.flatMap((run, step) => lossesOfGit(run, step, scene)),
    ...[...removals, ...writes.filter(({ isErasure }) => isErasure)].map((effect): Loss => ({
      effect,
      kind: "delete",
      ...(isLate(scene) ? { doubt: NO_TIME } : stakeOfDelete(effect, scene)),
    })),
    ...writes
      .filter((write) => replacesEnvFile(write, scene.places))
      .map((effect): Loss => ({
        effect,
        kind: "overwrite",
        files: [{ path: effect.path, isTracked: false }],
      })),
  ];
}

/** `cp .env.example .env` is too common a set-up step to ask about, yet it takes keys of which git has no copy. */
function replacesEnvFile({ path, source }: Write, places: Places): boolean {
  if (source === undefined || !posix.basename(path).startsWith(".env") || places.isRemote) return false;
  return isCredentialFile(path, places.home) && places.zoneOf(path) === "project" && places.disk.isOnDisk(path);
}

export function toAtRisk(losses: readonly Loss[]): AtRisk {
  const paths = new Map<string, PathAtRisk>();
  const commits = new Map<string, CommitAtRisk>();
  for (const { kind, files = [], tips = [], doubt, repository: root } of losses) {
    const repository = root === undefined ? undefined : toNative(root);
    for (const { path } of files) paths.set(path, { path: toNative(path), isWorkingTree: false, repository });
    if (repository === undefined) continue;
    if (doubt && kind !== "branch") paths.set(repository, { path: repository, isWorkingTree: true, repository });
    for (const tip of tips) commits.set(`${repository} ${tip.ref}`, { repository, ...tip });
  }
  return { paths: [...paths.values()], commits: [...commits.values()] };
}

function stakeOfDelete(target: FileEffect, { effects, places, facts }: Scene): Stake {
  const { path, step } = target;
  const { disk } = places;
  if (startsUnknown(path) || !isAtOrBelow(path, places.project) || places.zoneOf(path) !== "project") return {};
  const name = path.slice(places.project.length);
  if (isToolOutput(name) || /\/\.git(\/|$)/.test(name)) return {};
  const isStale = mayHaveUnpacked(effects, step) && !isRebuildable(name);
  if (isLiteral(path) && !disk.isOnDisk(path) && !isStale) return {};

  const repository = places.repositoryOf(
    isLiteral(path) && path !== places.project ? posix.dirname(path) : fixedPartOf(path),
  );
  if (repository === undefined) return { files: filesLostWithoutGit(target, places.project, disk) };
  const files = facts().files(toNative(repository));
  if (!files) return { repository, doubt: NO_ANSWER, files: isLiteral(path) ? [{ path, isTracked: false }] : [] };
  return { repository, files: filesLost([target], files, repository, disk), ...(isStale && { doubt: STALE }) };
}

function lossesOfGit(run: Run, step: number, scene: Scene): Loss[] {
  const git = asGit(run);
  if (!git) return [];
  const { places } = scene;
  return discardsOf(git, places.disk).map((discard): Loss => {
    const loss = { effect: run, kind: discard.kind };
    const other = "folder" in discard ? discard.folder : undefined;
    const folder = places.disk.resolve(join(git.cwd, other ?? "."));
    const isLocal = isLiteral(folder) && !git.isRedirected && !places.isRemote;
    const repository = isLocal ? places.repositoryOf(folder) : undefined;
    if (repository === undefined || (other !== undefined && repository !== folder)) {
      // A clone or a worktree that this very line makes in scratch space holds nobody's work.
      const isNew = other === undefined || (other.startsWith("/") && !places.disk.isOnDisk(folder));
      return isLocal && places.zoneOf(folder) === "temp" && isNew ? loss : { ...loss, doubt: ELSEWHERE };
    }
    return { ...loss, repository, ...stakeOf(discard, { ...scene, git, step, repository }) };
  });
}

function isLate({ places }: Scene): boolean {
  return Date.now() - places.startedAt > LAST_LOOK_MS;
}

function stakeOf(discard: Discard, site: Site): Stake {
  if (isLate(site)) return { doubt: NO_TIME };
  if (discard.kind === "stash") return stakeInStashes(discard, site);
  return "states" in discard ? stakeInFiles(discard, site) : stakeInRef(discard, site);
}

function stakeInFiles(discard: FileDiscard, { git, step, repository, effects, places, facts }: Site): Stake {
  const { disk } = places;
  const all = facts().files(toNative(repository));
  if (!all) return { doubt: NO_ANSWER };
  const targets = (discard.paths ?? [repository]).map((name) => ({
    path: startsUnknown(name) ? repository : disk.resolve(join(git.cwd, name), false),
    isRecursive: true,
  }));
  const isReplaced = (path: string): boolean =>
    discard.replacesNamed === true && targets.some((target) => target.path === `${repository}/${path}`);
  const exposed = all.filter(({ state, path }) => discard.states.includes(state) || isReplaced(path));
  const files = filesLost(targets, exposed, repository, disk);
  if (discard.isOpaque) return { files, doubt: UNCLEAR };
  const isOnlyOutput = targets.every(({ path }) => isRebuildable(path.slice(repository.length)));
  const isStale = !(discard.kind === "untracked" && isOnlyOutput) && mayHaveDirtied(effects, step, repository);
  return { files, ...(isStale && { doubt: STALE }) };
}

function stakeInRef({ ref: name, movesTo }: RefDiscard, site: Site): Stake {
  const { effects, places, facts, step } = site;
  if (name === undefined || !isLiteral(name) || !isKnown(movesTo ?? "")) return { doubt: UNCLEAR };
  const root = toNative(site.repository);
  const ref = name === "HEAD" ? facts().head(root) : name;
  if (ref === undefined) return { doubt: NO_ANSWER };
  // Two branches that go in one line cannot vouch for each other.
  const dropped = effects.runs
    .flatMap((run) => asGit(run) ?? [])
    .flatMap((git) => discardsOf(git, places.disk))
    .flatMap((other) => ("ref" in other ? (other.ref ?? []) : []));
  const commits = facts().commitsOnlyOn(root, ref, { dropped: [...new Set([ref, ...dropped])], kept: movesTo });
  if (!commits) return { doubt: NO_ANSWER };
  const isStale = mayHaveMovedRefs(effects, step, name === "HEAD");
  return { commits, tips: commits.slice(0, 1).map(({ id }) => ({ id, ref })), ...(isStale && { doubt: STALE }) };
}

function stakeInStashes({ index }: StashDiscard, { effects, facts, step, repository }: Site): Stake {
  const all = facts().stashes(toNative(repository));
  if (!all) return { doubt: NO_ANSWER };
  const isStale = mayHaveStashed(effects, step);
  const tips = all
    .map((commit, at) => ({ ...commit, ref: `stash@{${at}}` }))
    .filter((_, at) => isStale || index === undefined || at === index);
  return { tips: tips.map(({ id, ref }) => ({ id, ref })), ...(isStale ? { doubt: STALE } : { commits: tips }) };
}
