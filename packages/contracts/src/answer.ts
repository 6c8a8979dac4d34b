import { strongest, type Prompt } from "./prompt.js";

/** What a feature says about an event. An empty answer lets it pass in silence. */
export interface Answer {
  verdict?: Prompt;
  /** For the model. */
  context?: string;
  /** As `context`, from a feature that itself makes sure to say a thing once. It is never dropped as an echo. */
  ownedContext?: string;
  /** As `ownedContext`, for what the user wrote. It is never cut, and waits for a reply with room if need be. */
  wholeContext?: string;
  /** For the human. */
  notice?: string;
  /** Given to the model in place of making the call. It is no refusal, and gives way to a block or an ask. */
  servedReply?: string;
  /** The whole input to make the call with. It grants no permission, and gives way to a block, an ask or a served reply. */
  newInput?: Readonly<Record<string, unknown>>;
}

/** The strongest verdict, with every context and notice, and the first served reply and new input. */
export function mergeAnswers(answers: readonly (Answer | undefined)[]): Answer {
  const verdict = strongest(answers.flatMap((answer) => answer?.verdict ?? []));
  const merged: Answer = verdict ? { verdict } : {};
  for (const key of ["context", "ownedContext", "wholeContext", "notice"] as const) {
    const text = answers.flatMap((answer) => answer?.[key] ?? []).join("\n");
    if (text) merged[key] = text;
  }
  for (const answer of answers) {
    if (answer?.servedReply) merged.servedReply ??= answer.servedReply;
    if (answer?.newInput) merged.newInput ??= answer.newInput;
  }
  return merged;
}
