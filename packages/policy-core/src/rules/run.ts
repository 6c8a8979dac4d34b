// Applies the rules to an action's effects, here and on the machines that it reaches, and words what they find.
import type { GuardContext, Prompt } from "@checkrein/contracts";
import type { Effect, Effects, Remote } from "../effects/effects.js";
import { withTimeout } from "../timeout.js";
import { toRules } from "./custom.js";
import { BUILT_IN_RULES } from "./index.js";
import { nextSteps } from "./next-steps.js";
import { quote, type Facts, type Harm, type Rule } from "./rule.js";

interface Match {
  prompt: Prompt;
  matched: string;
}

/** Of the five seconds that one decision has, this leaves one for starting up and answering. */
const DEADLINE_MS = 4000;

export function runRules(
  action: GuardContext,
  effects: Effects,
  facts: Facts,
  lossesOn: (remote: Remote) => Facts["losses"],
): Match[] {
  const { options, places } = facts;
  const remotes = effects.remotes.map((remote) => ({
    remote,
    facts: { options, places: remote.places, losses: lossesOn(remote) },
  }));
  const matches: Match[] = [];
  const check = (rule: Rule): void => {
    const local = rule.check(effects, facts);
    if (local) {
      matches.push(
        toMatch(rule, local, action.tool === "Bash" ? subjectOf(local.effect) : `This ${action.tool} call`, facts),
      );
      return;
    }
    for (const { remote, facts: remoteFacts } of remotes) {
      const found = rule.reaches?.includes(remote.kind) ? rule.check(remote.effects, remoteFacts) : undefined;
      if (!found) continue;
      matches.push(toMatch(rule, found, `On ${quote(remote.host)}, ${subjectOf(found.effect)}`, facts));
      return;
    }
  };

  const checkAll = (): Match[] => {
    for (const rule of [...BUILT_IN_RULES, ...toRules(options.customRules)]) {
      if ((options.rules?.[rule.id] ?? rule.level) !== "off") check(rule);
    }
    return matches;
  };
  if (!effects.isLarge) return checkAll();
  return withTimeout(places.startedAt + DEADLINE_MS - Date.now(), checkAll) ?? [...matches, outOfTime(action)];
}

function subjectOf({ text, script }: Effect): string {
  return script === undefined ? quote(text) : `${quote(text)}, in ${quote(script)},`;
}

function toMatch(rule: Rule, { effect, harm }: Harm, subject: string, { options }: Facts): Match {
  const { level, title, id } = rule;
  const reason = `${subject} ${harm}${/[.!?]$/.test(harm) ? "" : "."}`;
  // A custom rule that is off by default gets its level from the config afterwards.
  const kind = level === "off" ? "inform" : level;
  return { prompt: { kind, title, reason, actions: nextSteps(rule, options), ruleId: id }, matched: effect.text };
}

/** It has no rule id, so that no config can make an unjudged action pass. */
function outOfTime({ command, filePath, tool }: GuardContext): Match {
  const matched = command ?? filePath ?? tool;
  const reason = `${quote(matched)} could not be judged in time, so what it would do is unknown.`;
  const actions = ["Split it into simpler steps."];
  return { prompt: { kind: "ask", title: "Out of time", reason, actions, isIrreversible: true }, matched };
}
