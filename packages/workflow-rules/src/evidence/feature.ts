import type { Feature, HookContext, HookEvent } from "@checkrein/contracts";
import type { EvidenceRule } from "@checkrein/contracts/workflow";
import { forgetRefs } from "../references/library.js";
import { servedReplyOf } from "../responses/serve.js";
import type { Services } from "../services.js";
import { levelOf, settingsOf } from "../settings.js";
import { Witness } from "./recording.js";
import { applyRules, promptFor, type Ruling } from "./rules.js";
import { Scene } from "./scene.js";
import { claimTrivial, isTrivial, refundTrivial } from "./trivial.js";

/** Keeps the session's log, and judges calls by it. */
export function evidenceFeature(services: Services): Feature {
  /** What the gate leaves for the observer, which learns the whole verdict. */
  const pending = new WeakMap<HookEvent, { renewed: string[]; hasClaimed: boolean }>();
  return {
    name: "the evidence rules",
    gates: {
      "before-tool"(event, context) {
        if (isBeneathNotice(event, context, services)) return undefined;
        const witness = new Witness(event, context, services);
        const { settings } = witness.circumstances;
        let rulings = rule(event, context, witness);
        if (rulings.some(isRefusal) && witness.harvest()) rulings = rule(event, context, witness);

        const isSkippable = (ruling: Ruling): boolean => isRefusal(ruling) && ruling.rule.skipsTrivial === true;
        const hasClaimed = rulings.some(isSkippable) && isTrivial(event.call, settings);
        const isSkipped = hasClaimed && claimTrivial(event.call, witness.log, context.now, settings);
        const renewed = rulings.flatMap(({ rule, gaps }) => (rule.renews && gaps.length === 0 ? rule.id : []));
        pending.set(event, { renewed, hasClaimed });
        const verdict = promptFor(isSkipped ? rulings.filter((ruling) => !isSkippable(ruling)) : rulings);
        return verdict && { verdict };
      },
    },
    observers: {
      "before-tool"(event, context) {
        const { renewed = [], hasClaimed } = pending.get(event) ?? {};
        const goesAhead = (context.verdict?.kind ?? "inform") === "inform";
        // A call that is answered from the cache has no result event.
        const reply = servedReplyOf(event, context);
        if (reply === undefined && renewed.length === 0 && !hasClaimed) return undefined;
        const witness = new Witness(event, context, services);
        if (reply !== undefined) witness.noteResult({ call: event.call, hasFailed: false, reply });
        if (goesAhead) witness.add(renewed.map((name) => ({ kind: "renewal", name })));
        else if (hasClaimed) refundTrivial(event.call, witness.log, context.now);
        return undefined;
      },
      "after-tool"(event, context) {
        new Witness(event, context, services).noteResult(event);
        return undefined;
      },
      prompt(event, context) {
        if (event.isAutomatic) return undefined;
        forgetRefs(context.sessionRecords);
        new Witness(event, context, services).notePrompt(event.text);
        return undefined;
      },
      "agent-stop"(event, context) {
        const witness = new Witness(event, context, services);
        witness.harvest();
        witness.noteStop(event);
        return undefined;
      },
    },
  };
}

/** Most calls are shell lines that write nothing, and most rules are about writes alone. */
function isBeneathNotice({ call }: HookEvent<"before-tool">, context: HookContext, services: Services): boolean {
  const { evidence = [] } = settingsOf(context.config);
  return (
    !evidence.some(({ before }) => before.tools ?? before.command) &&
    call.actions.every(
      (action) => action.tool === "Bash" && services.effectsOf(action, context).overwrites.length === 0,
    )
  );
}

function rule({ call }: HookEvent<"before-tool">, { config }: HookContext, witness: Witness): Ruling[] {
  const { circumstances } = witness;
  const level = (one: EvidenceRule): ReturnType<typeof levelOf> => levelOf(config, one.id, one.level ?? "block");
  return applyRules(circumstances.settings.evidence ?? [], witness.targetsIn(call), new Scene(circumstances), level);
}

function isRefusal({ level, gaps }: Ruling): boolean {
  return gaps.length > 0 && level !== "inform";
}
