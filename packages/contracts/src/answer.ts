import { strongest, type Prompt } from "./prompt.js";

/** What a feature says about an event. An empty answer lets it pass in silence. */
export interface Answer {
  verdict?: Prompt;
  /** For the model. */
  context?: string;
  /** As `context`, from a feature that itself makes sure to say a thing once. It is never dropped as an echo. */
  ownedContext?: string;
  /** For the human. */
  notice?: string;
}

/** The strongest verdict, with every context and notice. */
export function mergeAnswers(answers: readonly (Answer | undefined)[]): Answer {
  const verdict = strongest(answers.flatMap((answer) => answer?.verdict ?? []));
  const merged: Answer = verdict ? { verdict } : {};
  for (const key of ["context", "ownedContext", "notice"] as const) {
    const text = answers.flatMap((answer) => answer?.[key] ?? []).join("\n");
    if (text) merged[key] = text;
  }
  return merged;
}
