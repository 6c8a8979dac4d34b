// What every host's reply is made of.
import { formatPrompt, type Answer, type EventKind, type HookReply, type HostAbilities } from "@checkrein/contracts";

/** An answer as text, sorted by what the host should do with it. */
export interface Wording {
  /** Why the call, the stop or the task is refused, or put to the user. A served reply takes the same way. */
  refusal?: string;
  isAsk: boolean;
  /** For the model. Left out where it would not arrive. */
  context?: string;
  /** For the person. */
  notice?: string;
  /** The input to make the call with. Never set along with a refusal. */
  newInput?: Answer["newInput"];
}

const REFUSABLE: readonly EventKind[] = ["before-tool", "stop"];

/** At an event that is not `refusable`, a refusal becomes a note. */
export function wordAnswer(
  { verdict, context, notice, servedReply, newInput }: Answer,
  kind: EventKind,
  can: HostAbilities,
  refusable: readonly EventKind[] = REFUSABLE,
): Wording {
  const isRefusal = verdict !== undefined && verdict.kind !== "inform" && refusable.includes(kind);
  const note = verdict && !isRefusal ? formatPrompt({ ...verdict, kind: "inform" }) : undefined;
  const isOpen = !isRefusal && kind === "before-tool";
  const served = isOpen && can.servesReplies && servedReply ? `[CACHED] ${servedReply}` : undefined;
  return {
    refusal: isRefusal ? formatPrompt(verdict) : served,
    ...(isOpen && !served && can.rewritesInput && newInput && { newInput }),
    isAsk: isRefusal && verdict.kind === "ask" && can.ask,
    context: can.context.includes(kind) ? joined(note, context) : undefined,
    notice: joined(verdict?.userMessage, notice),
  };
}

/** Fields that are undefined are left out, and with none left nothing is printed. */
export function jsonReply(fields: object): HookReply {
  const json = JSON.stringify(fields);
  return { stdout: json === "{}" ? "" : `${json}\n`, exit: 0 };
}

/** How a refusal or a served reply starts. Some hosts hand it back to the hook, as a prompt or as a tool's error, maybe after another hook's. */
export const OUR_REFUSAL = /^\s*\[(BLOCKED|CACHED)] /m;

function joined(...texts: (string | undefined)[]): string | undefined {
  return texts.filter(Boolean).join("\n") || undefined;
}
