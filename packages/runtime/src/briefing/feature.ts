import { describeError, type Answer, type Feature, type HookContext, type HookEvent } from "@checkrein/contracts";
import { oneShotSummary } from "../activity/metric.js";
import { fitToBudget } from "../session/context.js";
import { BURST_MS } from "../session/sightings.js";
import { isDue } from "../session/throttle.js";
import { builtInParts, type BriefingContext, type BriefingPart } from "./parts.js";

export interface BriefingOptions {
  /** The version that is running. */
  version?: string;
  /** These follow the built-in parts. */
  parts?: readonly BriefingPart[];
}

export interface Briefing {
  /** Each fits the injection budget. */
  fragments: { name: string; text: string }[];
  /** The parts that failed or ran out of time. They blank only themselves. */
  failures: { name: string; cause: string }[];
}

const PART_TIME_MS = 3000;
/** A host may report one compaction as two events. */
const COMPACTION_PAUSE_MS = 30_000;
const AFTER_COMPACTION = "The conversation was compacted. Read a file again before you edit it.";

/** Tells the agent where things stand when its session starts, and again after compaction. */
export function briefing(options: BriefingOptions = {}): Feature {
  const brief = async (event: HookEvent, context: HookContext, isCompacted: boolean): Promise<Answer | undefined> => {
    if (!context.config.session.briefing || event.agentId !== undefined) return undefined;
    const [topic, pauseMs] = isCompacted ? ["compaction", COMPACTION_PAUSE_MS] : ["briefing", BURST_MS];
    if (!isDue(context, topic, pauseMs)) return undefined;
    const { fragments, failures } = await collectBriefing(context, options);
    const texts = [...(isCompacted ? [AFTER_COMPACTION] : []), ...fragments.map(({ text }) => text)];
    const notices = failures.map(({ name, cause }) => `checkrein: the briefing lacks its ${name} part: ${cause}`);
    return { context: texts.join("\n") || undefined, notice: notices.join("\n") || undefined };
  };
  return {
    name: "the briefing",
    observers: {
      "session-start": (event, context) => brief(event, context, event.isAfterCompaction),
      compaction: (event, context) => brief(event, context, true),
      "session-end"(_, { projectRecords, now }) {
        // Tallied now, so that the next session's start does not wait for it.
        oneShotSummary(projectRecords, now);
        return undefined;
      },
    },
  };
}

export async function collectBriefing(
  context: BriefingContext,
  { version, parts = [] }: BriefingOptions = {},
): Promise<Briefing> {
  const all = [...builtInParts(version), ...parts];
  const results = await Promise.allSettled(all.map((part) => collectInTime(part, context)));
  const collected: Briefing = { fragments: [], failures: [] };
  for (const [index, result] of results.entries()) {
    const name = all[index]?.name ?? "";
    if (result.status === "rejected") collected.failures.push({ name, cause: describeError(result.reason) });
    else if (result.value) collected.fragments.push({ name, text: fitToBudget(result.value) });
  }
  return collected;
}

async function collectInTime({ collect }: BriefingPart, context: BriefingContext): Promise<string | undefined> {
  const controller = new AbortController();
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => {
      reject(new Error("it took too long."));
      controller.abort();
    }, PART_TIME_MS);
  });
  try {
    return await Promise.race([collect(context, controller.signal), late]);
  } finally {
    clearTimeout(timer);
  }
}
