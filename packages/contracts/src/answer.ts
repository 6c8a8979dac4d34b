import { strongest, type Prompt } from "./prompt.js";

/** What a feature says about an event. An empty answer lets it pass in silence. */
export interface Answer {
  verdict?: Prompt;
  /** For the model. */
  context?: string;
  /** For the human. */
  notice?: string;
}

/** The strongest verdict, with every context and notice. */
export function mergeAnswers(answers: readonly (Answer | undefined)[]): Answer {
  const verdict = strongest(answers.flatMap((answer) => answer?.verdict ?? []));
  const context = answers.flatMap((answer) => answer?.context ?? []).join("\n");
  const notice = answers.flatMap((answer) => answer?.notice ?? []).join("\n");
  return { ...(verdict && { verdict }), ...(context && { context }), ...(notice && { notice }) };
}
