import type { Config } from "@checkrein/contracts";
import { isIrreversible } from "@checkrein/policy-core";
import type { RuleTally, SessionTimeline } from "../types.js";

const NOISY = { leastOverrides: 3, leastShare: 0.5 };

/** Of several rules that object to one call, the log names the one that decided it. */
export function tallyRules(sessions: readonly SessionTimeline[], levels: Config["rules"]): RuleTally[] {
  const tallies = new Map<string, Pick<RuleTally, "id" | "title" | "fired" | "overridden">>();
  for (const { kind, call, ruleId, title: said, isOverridden } of sessions.flatMap(({ events }) => events)) {
    if (kind === "approved" || kind === "check-failed" || (call === undefined && ruleId === undefined)) continue;
    const title = said.replace(/^\[REPEAT\] /, "");
    const key = ruleId === undefined ? `title:${title}` : `id:${ruleId}`;
    const tally = tallies.get(key) ?? { id: ruleId ?? null, title, fired: 0, overridden: 0 };
    tallies.set(key, tally);
    tally.fired++;
    if (isOverridden) tally.overridden++;
  }

  const rules = [...tallies.values()].map((tally): RuleTally => {
    const { id, fired, overridden } = tally;
    const level = id !== null && Object.hasOwn(levels, id) ? levels[id] : undefined;
    const isQuiet = level === "off" || level === "inform";
    const isOftenLifted = overridden >= NOISY.leastOverrides && overridden / fired >= NOISY.leastShare;
    const isNoisy = isOftenLifted && !isQuiet && !(id !== null && mustKeepAsking(id));
    const quietWith = isNoisy && id !== null ? `${JSON.stringify(id)}: "inform"` : undefined;
    return { ...tally, level, isNoisy, quietWith };
  });
  return rules.sort((a, b) => Number(b.isNoisy) - Number(a.isNoisy) || b.fired - a.fired);
}

/** A yes is the expected answer to these, and the one no is what they are for. */
function mustKeepAsking(ruleId: string): boolean {
  return /^(protected|credentials)\//.test(ruleId) || isIrreversible({ kind: "ask", title: "", reason: "", ruleId });
}
