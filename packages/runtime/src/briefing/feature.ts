import { BURST_MS, count, describeError, mergeAnswers } from "@checkrein/contracts";
import type { Answer, Feature, HookContext, HookEvent } from "@checkrein/contracts";
import { oneShotSummary } from "../activity/metric.js";
import { INJECTION_BUDGET, fitToBudget } from "../session/context.js";
import { isDue } from "../session/throttle.js";
import { builtInParts, type BriefingContext, type BriefingPart } from "./parts.js";

export interface BriefingOptions {
  /** The version that is running. */
  version?: string;
  /** These follow the built-in parts, unless they lead. */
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
/** For the lines that are said along with a briefing. */
const RESERVED = 200;
const AFTER_COMPACTION = "The conversation was compacted. Read a file again before you edit it.";

/** Tells the agent where things stand when its session starts, and again after compaction. */
export function briefing(options: BriefingOptions = {}): Feature {
  const brief = async (event: HookEvent, context: HookContext, isCompacted: boolean): Promise<Answer | undefined> => {
    if (!context.config.session.briefing) return undefined;
    if (event.agentId !== undefined) return briefSubagent(event, context, options);
    const [topic, pauseMs] = isCompacted ? ["compaction", COMPACTION_PAUSE_MS] : ["briefing", BURST_MS];
    if (!isDue(context, topic, pauseMs)) return undefined;
    const collected = await collectBriefing(context, options);
    const answer = mergeAnswers([isCompacted ? { context: AFTER_COMPACTION } : undefined, toAnswer(collected)]);
    // Only what a project has written itself can make a briefing costly.
    const isQuoting = options.parts?.some(
      ({ name, source }) => source && collected.fragments.some((one) => one.name === name),
    );
    if (isCompacted || !isQuoting) return answer;
    const size = `${count(collected.fragments.length, "part")}, ${count(answer.context?.length ?? 0, "character")}`;
    return mergeAnswers([answer, { notice: `checkrein briefed the agent: ${size}.` }]);
  };
  return {
    name: "the briefing",
    observers: {
      "session-start": (event, context) => brief(event, context, event.isAfterCompaction),
      "agent-start": (event, context) => brief(event, context, false),
      compaction: (event, context) => brief(event, context, true),
      "session-end"(_, { projectRecords, now }) {
        // Tallied now, so that the next session's start does not wait for it.
        oneShotSummary(projectRecords, now);
        return undefined;
      },
    },
  };
}

async function briefSubagent(
  event: HookEvent,
  context: HookContext,
  { parts = [] }: BriefingOptions,
): Promise<Answer | undefined> {
  if (!context.can.context.includes(event.kind)) return undefined;
  return toAnswer(
    await collectParts(
      context,
      parts.filter(({ isForSubagents }) => isForSubagents),
    ),
  );
}

function toAnswer({ fragments, failures }: Briefing): Answer {
  return mergeAnswers([
    ...fragments.map(({ text }) => ({ context: text })),
    ...failures.map(({ name, cause }) => ({ notice: `checkrein: the briefing lacks its ${name} part: ${cause}` })),
  ]);
}

export function collectBriefing(
  context: BriefingContext,
  { version, parts = [] }: BriefingOptions = {},
): Promise<Briefing> {
  return collectParts(context, [
    ...parts.filter(({ leads }) => leads),
    ...builtInParts(version),
    ...parts.filter(({ leads }) => !leads),
  ]);
}

async function collectParts(context: BriefingContext, parts: readonly BriefingPart[]): Promise<Briefing> {
  const results = await Promise.allSettled(parts.map((part) => collectInTime(part, context)));
  const failures: Briefing["failures"] = [];
  const given = parts.flatMap(({ name, source }, index) => {
    const result = results[index];
    if (result?.status === "rejected") failures.push({ name, cause: describeError(result.reason) });
    return result?.status === "fulfilled" && result.value ? { name, source, text: result.value } : [];
  });
  const taken = given.reduce((sum, { source, text }) => sum + (source ? 0 : text.length + 1), RESERVED);
  const room = Math.max(0, INJECTION_BUDGET - taken) / given.filter(({ source }) => source).length;
  const fragments = given.map(({ name, source, text }) => ({
    name,
    text: source ? fitToBudget(text, Math.floor(room), source) : fitToBudget(text),
  }));
  return { fragments, failures };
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
