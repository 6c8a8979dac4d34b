// Between a harness's activities and the entries that evidence rules read.
import path from "node:path";
import { asPayload } from "@checkrein/adapters-core";
import { effectsOf } from "@checkrein/policy-core";
import { APEX_EVIDENCE } from "../apex/evidence.js";
import { SOURCES } from "../apex/lookups.js";
import { earnedBy, requirementsIn } from "../evidence/earning.js";
import { EvidenceLog, type Entry } from "../evidence/log.js";
import { realPath, targetsOf } from "../evidence/targets.js";
import { agentNameOf, isNamed, isTool } from "../names.js";
import type { Activity } from "./track.js";

export interface FinishedCall {
  tool: string;
  /** As the host gave it, as in `{ file_path }` or `{ subagent_type }`. */
  input?: Record<string, unknown>;
  sessionId: string;
  framework: string;
  /** Epoch milliseconds. */
  now: number;
  responseLength?: number;
}

/** What a call that succeeded earns under the `apex` preset. */
export function activityFor({
  tool,
  input = {},
  sessionId,
  framework,
  now: ts,
  responseLength,
}: FinishedCall): Activity[] {
  const [filePath, command] = [["file_path", "path"], ["command"]].map((keys) =>
    asPayload(input)?.optionalText(...keys),
  );
  const action = { tool, filePath, command, input };
  const targets = targetsOf(action, () => effectsOf(action));
  const source = Object.keys(SOURCES).find((name) => isTool(tool, SOURCES[name]));
  const earned = earnedBy(targets, responseLength, APEX_EVIDENCE).flatMap(({ kind, name, reply }): Activity[] => {
    if (kind === "read") return [{ kind: "ref", path: name, ts }];
    if (kind !== "agent") return [];
    const isShort = requirementsIn(APEX_EVIDENCE).some(
      ({ agent, minReply = -1 }) => agent && (reply ?? Infinity) <= minReply,
    );
    return [
      { kind, name, ts, ...(responseLength !== undefined && { quality: isShort ? "insufficient" : "sufficient" }) },
    ];
  });
  return source === undefined ? earned : [{ kind: "doc", framework, sessionId, source, ts }, ...earned];
}

/** Adds to the evidence that `gate` goes by. `file` is that call's `trackFile`. Any number of processes may do so at once. */
export function recordActivity(file: string, activity: Activity): Promise<void> {
  return Promise.resolve().then(() => {
    new EvidenceLog({ folder: `${file}.state` }).add([toEntry({ ...activity, ts: activity.ts ?? Date.now() })]);
  });
}

export function toEntry(activity: Activity & { ts: number }): Entry {
  const at = activity.ts;
  if (activity.kind === "ref") return { kind: "read", name: realPath(path.resolve(activity.path)), at };
  if (activity.kind === "agent") {
    return {
      kind: "agent",
      name: agentNameOf(activity.name),
      at,
      reply: activity.quality === "insufficient" ? 0 : undefined,
    };
  }
  const [, [tool = activity.source] = []] =
    Object.entries(SOURCES).find(([name]) => isNamed(activity.source, name)) ?? [];
  return { kind: "tool", name: tool.replace("*", "lookup"), at, tags: [activity.framework] };
}
