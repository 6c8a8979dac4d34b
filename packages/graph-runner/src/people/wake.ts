// Polling for what parked nodes wait on. It only ever tells a person: resuming spends, and may lead to an effect.
import { clip, type Environment } from "@checkrein/contracts";
import { raiseInboxItem } from "@checkrein/inbox";
import { evaluate } from "@checkrein/policy-core";
import { runCommand } from "@checkrein/workspace";
import { releaseCommand } from "../records/inbox-items.js";
import { readParks, writePark, type Park } from "./parks.js";

export interface WakeOptions {
  /** Runs each check, due or not. */
  force?: boolean;
  /** For each check. The default is a minute. */
  timeoutMs?: number;
  env?: Environment;
  now?: number;
}

export interface WakeReport {
  waits: { campaign: string; node: string; state: "ready" | "waiting" | "expired"; detail: string }[];
  /** The files that could not be read. */
  malformed: string[];
}

export async function pollWaits(root: string, options: WakeOptions = {}): Promise<WakeReport> {
  const { now = Date.now() } = options;
  const { parks, damaged } = readParks(root);
  const waits: WakeReport["waits"] = [];
  for (const park of parks) {
    const { campaign, node, wait } = park;
    if (!wait) continue;
    const [state, detail] = await poll(root, park, wait, { ...options, now });
    waits.push({ campaign, node, state, detail });
    const command = state === "ready" ? releaseCommand(node) : undefined;
    const fix = command ? `Give the proof with \`${command}\`.` : "Chase it up, or give the campaign up.";
    if (state !== "waiting") raiseInboxItem(root, { kind: `wake-${state}`, campaign, node, detail, fix, command }, now);
  }
  return { waits, malformed: damaged };
}

async function poll(
  root: string,
  park: Park,
  wait: NonNullable<Park["wait"]>,
  { force, timeoutMs = 60_000, env, now }: WakeOptions & { now: number },
): Promise<[WakeReport["waits"][number]["state"], string]> {
  const { check, everyMinutes, deadline, lastChecked } = wait;
  const shown = `\`${clip(check, 200)}\``;
  if (deadline !== undefined && now > Date.parse(deadline))
    return ["expired", `Its deadline, ${deadline}, has passed.`];
  if (!force && now / 1000 - lastChecked < everyMinutes * 60) return ["waiting", "Its check is not due."];
  // It comes from a work file, which an agent may have written, and no hook sees it.
  if (evaluate({ tool: "Bash", command: check, cwd: root }, { env }).decision === "deny")
    return ["waiting", `${shown} was not run, as checkrein's guards stop it.`];

  const { exit } = await runCommand(check, { cwd: root, env, timeoutMs, leavesNothing: true });
  // It may have been released while its check ran.
  const current = readParks(root).parks.find(({ campaign, node }) => campaign === park.campaign && node === park.node);
  if (!current?.wait) return ["waiting", "It has been released."];
  writePark(root, { ...current, wait: { ...current.wait, lastChecked: Math.floor(now / 1000) } });
  return exit === 0
    ? ["ready", `${shown} now succeeds.`]
    : ["waiting", exit === null ? `${shown} ran out of time.` : `${shown} exited ${exit}.`];
}
