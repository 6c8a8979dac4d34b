// An agent cannot loosen its own rules: a change to the config that it made without approval applies only where it
// is stricter. What a person changes between turns applies at once.
import { CONFIG_FILE, isExpectedError, isStronger, type Config, type Level, type Records } from "@checkrein/contracts";
import { recordFormat } from "@checkrein/contracts/schema";
import { RULES } from "@checkrein/policy-core";
import { APEX_LEVELS } from "@checkrein/workflow-rules/levels";
import { findRepository, git } from "@checkrein/workspace";
import * as z from "zod/mini";
import { readConfigText, toConfig, type ConfigText } from "./config.js";

export const CONFIG_RULE = "protected/config";

const REVIEW = "config-review";
const reviewFormat = recordFormat(1, () =>
  z.object({ trusted: z.nullable(z.string()), changed: z.nullable(z.string()), isApproved: z.boolean() }),
);

export interface TrustedConfig {
  config: Config;
  /** The text that a person is known to stand behind. */
  trusted: ConfigText;
  /** Part of the file on disk is not being applied. */
  isDisputed: boolean;
}

export interface Suspicion {
  /** The text that was trusted before the agent's calls. */
  trusted: ConfigText;
  /** The text that their turn began with. */
  first: ConfigText;
  /** When those calls began. */
  since: number;
}

/** The config to go by. `suspicion` is set when an agent may have written to the file. Throws if the file is invalid. */
export async function trustConfig(
  root: string,
  project: Records,
  { suspicion, validConfig }: { suspicion?: Suspicion; validConfig?: ConfigText } = {},
): Promise<TrustedConfig> {
  const text = readConfigText(root);
  const current = toConfig(text, text === validConfig);
  const accepted = { config: current, trusted: text, isDisputed: false };
  if (suspicion?.trusted === text || suspicion?.first === text) return accepted;

  const review = project.read(REVIEW, reviewFormat);
  const isReviewed = review?.changed === text;
  if (isReviewed && review.isApproved) return accepted;
  const before = isReviewed ? review : suspicion;
  if (!before) {
    // A person has changed the file since, which ends both a dispute and an approval.
    if (review) project.remove(REVIEW);
    return accepted;
  }

  const config = keepStricter(toConfigOrDefaults(before.trusted), current);
  if (isSame(config, current)) return accepted;
  if (!isReviewed) {
    if (suspicion && (await isFromOlderCommit(root, [CONFIG_FILE], suspicion.since))) return accepted;
    project.write(REVIEW, reviewFormat, { trusted: before.trusted, changed: text, isApproved: false });
  }
  return { config, trusted: before.trusted, isDisputed: true };
}

/** The project's config, less any loosening that an agent made and nobody has approved. */
export async function configInForce(root: string, project: Records): Promise<Config> {
  return (await trustConfig(root, project)).config;
}

/** The config's text before and after an agent's change that nobody has approved. Null stands for no file. */
export function unapprovedConfig(
  root: string,
  project: Records,
): { before: ConfigText; after: ConfigText } | undefined {
  const review = project.read(REVIEW, reviewFormat);
  const isWaiting = review?.isApproved === false && review.changed === readConfigText(root);
  return isWaiting ? { before: review.trusted, after: review.changed } : undefined;
}

/** Accepts the config as it is on disk now. */
export function approveConfig(root: string, project: Records): void {
  const text = readConfigText(root);
  project.write(REVIEW, reviewFormat, { trusted: text, changed: text, isApproved: true });
}

export const UNAPPROVED_NOTICE =
  `checkrein: ${CONFIG_FILE} changed without approval while the agent was working, so the earlier rules and checks ` +
  "still apply. Read the change, then keep it with `checkrein approve config` or undo it.";

function toConfigOrDefaults(text: ConfigText): Config {
  try {
    return toConfig(text);
  } catch (error) {
    // The agent repaired a config that was invalid, so there is no earlier one to hold it to.
    if (isExpectedError(error)) return toConfig(null);
    throw error;
  }
}

/** Only new checks and guards, raised levels and `strict` are known to be stricter. The rest stays as trusted. */
function keepStricter(trusted: Config, current: Config): Config {
  const levelOf = (config: Config, id: string): Level =>
    config.rules[id] ?? [...RULES, ...config.guards].find((rule) => rule.id === id)?.level ?? unsetLevelOf(id, trusted);
  if (!isStronger(levelOf(trusted, CONFIG_RULE), "inform")) return current;

  const rules = { ...current.rules };
  for (const id of Object.keys({ ...trusted.rules, ...current.rules })) {
    if (isStronger(levelOf(trusted, id), levelOf(current, id))) rules[id] = levelOf(trusted, id);
  }
  const added = current.checks.filter((check) => !trusted.checks.some(({ name }) => name === check.name));
  const [checks, guards] = [[...trusted.checks, ...added], stricterGuards(trusted.guards, current.guards)];
  // A level that was raised from off brings an empty `workflow` with it.
  const workflow = trusted.workflow ?? (current.workflow && {});
  return { ...trusted, ...(workflow && { workflow }), strict: trusted.strict || current.strict, checks, guards, rules };
}

/** An extension's rule may be as strict as any. A workflow rule is off until a level, or a size limit, turns it on. */
function unsetLevelOf(id: string, { workflow }: Config): Level {
  if (id === "workflow/file-size" && workflow?.fileSize) return "block";
  return Object.hasOwn(APEX_LEVELS, id) ? "off" : "block";
}

function stricterGuards(trusted: Config["guards"], current: Config["guards"]): Config["guards"] {
  const kept = trusted.map((guard) => {
    const { level = "off" } = current.find(({ id }) => id === guard.id) ?? {};
    return isStronger(level, guard.level) ? { ...guard, level } : guard;
  });
  return [...kept, ...current.filter((guard) => !trusted.some(({ id }) => id === guard.id))];
}

function isSame(a: Config, b: Config): boolean {
  const inOrder = (config: Config): Config => ({
    ...config,
    checks: config.checks.toSorted((one, other) => one.name.localeCompare(other.name)),
    guards: config.guards.toSorted((one, other) => one.id.localeCompare(other.id)),
  });
  return process.getBuiltinModule("node:util").isDeepStrictEqual(inOrder(a), inOrder(b));
}

/** A pull or a branch switch brings somebody else's version of a file, which is not the agent's doing. */
export async function isFromOlderCommit(root: string, files: readonly string[], since: number): Promise<boolean> {
  if (!findRepository(root)) return false;
  for (const file of files) if (!(await arrivedWithOlderCommit(root, file, since))) return false;
  return true;
}

async function arrivedWithOlderCommit(root: string, file: string, since: number): Promise<boolean> {
  const start = Math.floor(since / 1000);
  const ask = (...args: string[]): Promise<string> =>
    git(["--literal-pathspecs", ...args, "--", file], { cwd: root, okExits: [128] });
  const [uncommitted, committedAt, arrived] = await Promise.all([
    ask("status", "--porcelain"),
    ask("log", "-1", "--format=%ct"),
    // A stash also uncovers an older commit's config, but it moves nothing.
    ask("diff", "--name-only", `HEAD@{${start - 1}}`, "HEAD"),
  ]);
  return uncommitted === "" && arrived !== "" && Number(committedAt) < start;
}
