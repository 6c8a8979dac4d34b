// One call to the resident hook's tool.
import { CheckreinError, describeError, type HookReply } from "@checkrein/contracts";
import { answerUnreadable, isDisabled } from "@checkrein/runtime";
import { requireWithinLimit } from "../hook/stdio.js";
import { NOW_KEY, RESIDENT_HOST, RESIDENT_PROTOCOL } from "./protocols.js";
import type { Job, Threads } from "./threads.js";
import { answerInChild, isSuperseded } from "./upgrade.js";

export interface ToolRequest {
  input: Record<string, unknown>;
  meta: Record<string, unknown> | undefined;
  /** The host has stopped waiting. */
  signal: AbortSignal;
}

/** So that the model is told why, and not just that the host gave up. */
const MARGIN_SECONDS = 5;

/** Returns what the command hook would print. Throws for a request that is not a tool's event from a hook. */
export async function answerRequest(
  { input, meta, signal }: ToolRequest,
  threads: Threads,
  project: string | undefined,
): Promise<string> {
  const call = RESIDENT_PROTOCOL.read(input, meta);
  if (!call) return "";
  const now = meta?.[NOW_KEY];
  try {
    requireWithinLimit(Object.values(input).reduce<number>((sum, field) => sum + bytesIn(field), 0));
    const job = { ...call, host: RESIDENT_HOST.id, project, now: typeof now === "number" ? now : undefined };
    return (await answerInTime(job, threads, signal)).stdout;
  } catch (error) {
    return isDisabled(process.env) ? "" : answerUnreadable(RESIDENT_HOST, error, call.event).stdout;
  }
}

async function answerInTime(job: Job, threads: Threads, cancelled: AbortSignal): Promise<HookReply> {
  const seconds = job.seconds - MARGIN_SECONDS;
  // Not `AbortSignal.any`, which holds on to memory in some versions of Node.
  const ending = new AbortController();
  const deadline = setTimeout(() => {
    ending.abort(new Error(`it took over ${seconds} seconds. One of the project's extensions may hang`));
  }, seconds * 1000);
  cancelled.addEventListener("abort", () => {
    ending.abort();
  });
  try {
    return await (isSuperseded() ? answerInChild(job, ending.signal) : threads.answer(job, ending.signal));
  } catch (error) {
    const message = `The resident hook gave no answer: ${describeError(error)}.`;
    throw new CheckreinError("CHECKREIN_HOOK_FAILED", message, { cause: error });
  } finally {
    clearTimeout(deadline);
  }
}

function bytesIn(field: unknown): number {
  return Buffer.byteLength(typeof field === "string" ? field : JSON.stringify(field));
}
