import path from "node:path";
import type { Environment, Feature, HookReply } from "@checkrein/contracts";
import { runHook } from "@checkrein/runtime";
import { adapterFor } from "./adapters.js";
import { composeFeatures } from "./composition.js";
import { LAZY } from "./lazy.js";

export interface HandleOptions {
  /** Epoch milliseconds. */
  now: number;
  /** The project, or a folder in it. It is also the agent's folder where the payload names none. */
  cwd: string;
  /** In place of the config's `session.repeatWindow` and `workflow.window`. */
  windowMs?: number;
  /** In place of `HOME`. The records are kept under it, unless `CHECKREIN_HOME` is set. */
  home?: string;
  /** The host's name for the event, for hosts whose payloads do not give it. */
  eventName?: string;
  /** The default is `process.env`. */
  env?: Environment;
  /** Folders of references, separated as in `PATH`, in place of the config's. */
  refsDir?: string;
  /** Accepted, with no effect. */
  scope?: string;
  /** In place of the config's `workflow.references.corpus`. */
  corpusRoot?: string;
}

/** The features that the CLI's own hook runs. */
export const FEATURES: readonly Feature[] = composeFeatures(LAZY);

/** Answers a host's payload in this process, exactly as `checkrein hook <id>` would. It throws only for an unknown id. */
export async function handleHook(
  id: string,
  payload: Record<string, unknown>,
  options: HandleOptions,
): Promise<HookReply> {
  const { now, cwd, windowMs, refsDir, corpusRoot, home, env = process.env } = options;
  return runHook(adapterFor(id, payload), payload, {
    features: FEATURES,
    eventName: options.eventName,
    wiredFor: adapterFor(id).id,
    project: path.resolve(cwd),
    cwd: path.resolve(cwd),
    now,
    repeatWindowMs: windowMs,
    references: {
      ...(refsDir && { folders: refsDir.split(path.delimiter).filter(Boolean) }),
      ...(corpusRoot && { corpus: corpusRoot }),
    },
    env: home === undefined ? env : { ...env, HOME: home, USERPROFILE: home, XDG_STATE_HOME: undefined },
  });
}
