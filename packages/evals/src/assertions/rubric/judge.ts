// `rubric`: a model gives a score, and we derive the verdict.
import { addUsage } from "@checkrein/adapters-core/driver";
import { clip, isExpectedError } from "@checkrein/contracts";
import * as z from "zod";
import { parseReply } from "../../evidence/json.js";
import { askModel, inspectHarness, resolveHarness, type ModelQuestion, type ModelReply } from "../../model/index.js";
import type { AssertionPlugin } from "../../types/plugins.js";
import type { AssertionResult } from "../../types/records.js";
import { builtIn, cannotJudge } from "../define.js";
import { rubricSchema, type RubricConfig } from "./config.js";
import { judgePrompt, RETRY_REMINDER } from "./prompt.js";

const MAX_REPLY = 20_000;
const replySchema = z.object({ score: z.number().min(0).max(1), comment: z.string() });

export const rubric: AssertionPlugin<RubricConfig> = {
  ...builtIn(rubricSchema, async (config, run, { harness: base, env, rootDir, abortSignal: signal }) => {
    const harness = resolveHarness(base, config);
    const prompt = await judgePrompt(config, run);
    const question = { harness, prompt, timeoutMs: config.timeoutMs, signal, env, rootDir };
    const { result, replies, attempts } = await consult(question, config.threshold);

    const usages = replies.flatMap(({ usage }) => usage ?? []);
    const costs = replies.flatMap(({ costUsd }) => costUsd ?? []);
    const usage = usages.length > 0 ? usages.reduce(addUsage) : undefined;
    const costUsd = costs.length > 0 ? costs.reduce((sum, cost) => sum + cost) : undefined;
    const rawReply = replies.at(-1)?.text.slice(0, MAX_REPLY);
    const detail = { provider: harness.provider, model: harness.model, attempts, costUsd, prompt, rawReply };
    return { ...result, detail, usage, costUsd, modelCalls: attempts };
  }),
  inspect: (config, { harness }) => inspectHarness(resolveHarness(harness, config)),
};

/** A failure is returned rather than thrown, so that what it cost is still recorded. */
async function consult(
  question: ModelQuestion,
  threshold: number,
): Promise<{ result: AssertionResult; replies: ModelReply[]; attempts: number }> {
  const replies: ModelReply[] = [];
  for (const prompt of [question.prompt, question.prompt + RETRY_REMINDER]) {
    try {
      replies.push(await askModel({ ...question, prompt }));
    } catch (error) {
      if (!isExpectedError(error)) throw error;
      return { result: cannotJudge(error.message), replies, attempts: replies.length + 1 };
    }
    const judged = replySchema.safeParse(parseReply(replies.at(-1)?.text ?? "")).data;
    if (judged) return { result: { ...judged, passed: judged.score >= threshold }, replies, attempts: replies.length };
  }
  const said = clip((replies.at(-1)?.text ?? "").slice(0, MAX_REPLY), 200);
  const problem = `The judge twice gave no {"score", "comment"} object. It last said "${said}". Try another model.`;
  return { result: cannotJudge(problem), replies, attempts: replies.length };
}
