// An agent cannot loosen its own rules: a change to the config that it made without approval applies only where it
// is stricter. What a person changes between turns applies at once.
import path from "node:path";
import { CONFIG_FILE, isExpectedError, type Config, type Records, type Turn } from "@checkrein/contracts";
import { recordFormat } from "@checkrein/contracts/schema";
import { statIfPresent } from "@checkrein/workspace";
import * as z from "zod/mini";
import { isSameConfig, keepStricter } from "./config-comparison.js";
import { readConfigText, toConfig, type ConfigText } from "./config.js";
import { Mark, removeMarks } from "./marks.js";
import { committedText, isFromOlderCommit } from "./older-commit.js";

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
  /** The text that was trusted before the agent's calls. Undefined if no record of it could be kept. */
  trusted?: ConfigText;
  /** The text that their turn began with. */
  first?: ConfigText;
  /** When those calls began. */
  since: number;
}

/** The config to go by. `suspicion` is set when an agent may have written to the file. Throws if the file is invalid. */
export async function trustConfig(
  root: string,
  project: Records,
  { suspicion, validConfig, turn }: { suspicion?: Suspicion; validConfig?: ConfigText; turn?: Turn } = {},
): Promise<TrustedConfig> {
  const text = readConfigText(root);
  const current = toConfig(text, text === validConfig);
  const accepted = { config: current, trusted: text, isDisputed: false };
  if (suspicion?.trusted === text || suspicion?.first === text) return accepted;

  const review = project.read(REVIEW, reviewFormat);
  const isReviewed = review?.changed === text;
  if (isReviewed && review.isApproved) return accepted;
  const mark = disputeMark(root, text);
  const markedAt = mark.since();
  const since = markedAt ?? suspicion?.since;
  // With no text to compare with, the file's time tells whether it changed after the agent's calls began.
  const isPersons = markedAt === undefined && suspicion?.trusted === undefined && !hasChangedSince(root, since);
  if (!isReviewed && isPersons) {
    // A person has changed the file since, which ends both a dispute and an approval.
    if (review) project.remove(REVIEW);
    if (turn?.isStarting) removeMarks(root, "config");
    return accepted;
  }

  const known = isReviewed ? review.trusted : validConfig;
  const trusted = known === undefined ? await committedText(root, CONFIG_FILE, since ?? Date.now()) : known;
  const config = keepStricter(toConfigOrDefaults(trusted), current);
  if (isSameConfig(config, current)) return accepted;
  if (!isReviewed) {
    if (suspicion && (await isFromOlderCommit(root, [CONFIG_FILE], suspicion.since))) return accepted;
    mark.standInFor(() => {
      project.write(REVIEW, reviewFormat, { trusted, changed: text, isApproved: false });
    }, since);
  }
  return { config, trusted, isDisputed: true };
}

function disputeMark(root: string, text: ConfigText): Mark {
  return new Mark(root, "config", JSON.stringify(text));
}

/** A file that is gone may have been removed at any time. */
function hasChangedSince(root: string, since: number | undefined): boolean {
  return since !== undefined && (statIfPresent(path.join(root, CONFIG_FILE))?.ctimeMs ?? Infinity) >= since;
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
  const after = readConfigText(root);
  if (review?.changed === after) return review.isApproved ? undefined : { before: review.trusted, after };
  // A mark has no room for the earlier text, so all of the file is shown as new.
  return disputeMark(root, after).since() === undefined ? undefined : { before: null, after };
}

/** Accepts the config as it is on disk now. */
export function approveConfig(root: string, project: Records): void {
  const text = readConfigText(root);
  project.write(REVIEW, reviewFormat, { trusted: text, changed: text, isApproved: true });
  removeMarks(root, "config");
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
