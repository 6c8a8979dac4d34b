// What is missing of a requirement.
import { ago, count } from "@checkrein/contracts";
import type { Requirement } from "@checkrein/contracts/workflow";
import { isTool, listOf } from "../names.js";
import { failedChecks, findDocument } from "./documents.js";
import { MASKED_TAG } from "./earning.js";
import { oncePerCall, type Entry } from "./log.js";
import { needsOf, type Need } from "./needs.js";
import type { Scene } from "./scene.js";
import { holds } from "./selector.js";
import type { Target } from "./targets.js";

export interface Gap {
  /** What is missing, and whether it was never seen or has expired. */
  what: string;
  /** The action that supplies it. */
  how: string;
}

export interface Inquiry {
  target: Target;
  scene: Scene;
  /** The index of the first of the scene's entries that is fresh enough. */
  freshFrom: number;
}

/** Undefined where the requirement does not apply, which makes it no way out of an `anyOf`. */
export function gapsIn(requirement: Requirement, inquiry: Inquiry): Gap[] | undefined {
  const { when, allOf, anyOf, stage, document } = requirement;
  const { target, scene } = inquiry;
  if (when && !holds(when, target, scene)) return undefined;
  if (allOf) return all(allOf.map((part) => gapsIn(part, inquiry)));
  if (anyOf) return any(anyOf, inquiry);
  if (stage !== undefined) return gapsUpTo(stage, inquiry);
  if (document !== undefined) return documentGaps(document, requirement, scene);
  return all(needsOf(requirement, target, scene).map((need) => gapIn(need, requirement, inquiry)));
}

function all(parts: (Gap[] | undefined)[]): Gap[] | undefined {
  return parts.some(Boolean) ? parts.flatMap((gaps) => gaps ?? []) : undefined;
}

function any(parts: readonly Requirement[], inquiry: Inquiry): Gap[] | undefined {
  const ways: Gap[][] = [];
  for (const part of parts) {
    const gaps = gapsIn(part, inquiry);
    if (gaps?.length === 0) return [];
    if (gaps) ways.push(gaps);
  }
  if (ways.length <= 1) return ways[0];
  const joined = (key: keyof Gap): string =>
    ways.map((gaps) => gaps.map((gap) => gap[key]).join(" and ")).join("; or ");
  return [{ what: joined("what"), how: joined("how") }];
}

/** What a stage has earned does not expire. */
function gapsUpTo(stage: string, inquiry: Inquiry): Gap[] {
  const stages = inquiry.scene.at.pipeline?.stages ?? [];
  return stages
    .slice(0, stages.findIndex(({ name }) => name === stage) + 1)
    .flatMap(({ require }) => gapsIn(require, { ...inquiry, freshFrom: 0 }) ?? []);
}

function documentGaps(name: string, { checks = [] }: Requirement, scene: Scene): Gap[] {
  const file = findDocument(name, scene);
  const [shown, failed] = [scene.shown(file), failedChecks(file, checks, scene)];
  if (failed?.length === 0) return [];
  const orders = (failed ?? checks).map(({ message }) => message).join("; ");
  return failed
    ? [{ what: `a valid ${shown} (it fails ${count(failed.length, "check")})`, how: `correct ${shown}: ${orders}` }]
    : [{ what: `${shown} (not written yet)`, how: `write ${shown}${orders && `: ${orders}`}` }];
}

function gapIn(need: Need, requirement: Requirement, { scene, freshFrom }: Inquiry): Gap[] {
  const { count: wanted = 1, minReply = -1, since, receipt } = requirement;
  const { entries } = scene;
  const reset = since ? entries.findLastIndex(({ kind, name }) => kind === "tool" && isTool(name, since)) : -1;
  const seen = entries.filter(need.isMetBy);
  const recent = new Set(entries.slice(Math.max(freshFrom, reset + 1)));
  // With `minReply` it is the output that matters, as for a page that is piped to `head`.
  const isHidden = ({ tags }: Entry): boolean => minReply < 0 && tags?.includes(MASKED_TAG) === true;
  // A later run overturns an earlier one.
  const isSound = (entry: Entry): boolean =>
    receipt
      ? entry === seen.at(-1) && entry.tags?.[0] === "pass"
      : !isHidden(entry) && (entry.reply ?? Infinity) > minReply;
  const have = amountOf(seen.filter((entry) => recent.has(entry) && isSound(entry)));
  if (have >= wanted) return [];

  const describe = (last: Entry | undefined): string => {
    if (have > 0) return `${have} of ${wanted} so far`;
    if (!last) return need.caveat ?? "never seen";
    if (!recent.has(last)) return `expired: last seen ${ago(last.at, scene.at.now)}`;
    if (isHidden(last)) return "the line hid its exit code, so run it with no pipe, `;` or `||` after it";
    if (receipt) return last.tags?.[0] === "fail" ? "the last one failed" : "the last one's result is unknown";
    return `its reply had only ${count(last.reply ?? 0, "character")}, and must have over ${minReply}`;
  };
  const after = since ? ` after the last ${listOf(since).join(" or ")}` : "";
  const times =
    wanted - have > 1
      ? ` (${wanted - have} ${(requirement.read ?? requirement.skill) ? "different files" : "times"})`
      : "";
  return [{ what: `${need.what}${after} (${describe(seen.at(-1))})`, how: `${need.how}${times}` }];
}

function amountOf(entries: readonly Entry[]): number {
  if (entries[0]?.kind === "read") return new Set(entries.map(({ name }) => name)).size;
  // A sub-agent's run may be reported twice: when it stops, and as the result of the call that started it.
  const stops = entries.filter(({ tags }) => tags?.includes(STOP_TAG));
  return Math.max(oncePerCall(stops).length, oncePerCall(entries.filter((entry) => !stops.includes(entry))).length);
}

export const STOP_TAG = "stop";
