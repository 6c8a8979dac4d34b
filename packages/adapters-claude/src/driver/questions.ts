import { asPayload } from "@checkrein/adapters-core";
import { askQuestions, objectsIn, type Asker } from "@checkrein/adapters-core/driver";

export const ASK_TOOL = "AskUserQuestion";

/** The ask tool's input with `answers` added. Undefined if nobody answered. */
export async function answeredInput(asker: Asker, id: string, input: unknown): Promise<object | undefined> {
  // A tool that stands in for Claude Code's own may take a single `question`.
  const questions = asPayload(input)?.raw("questions") ?? [input];
  const texts = objectsIn(questions).flatMap((question) => question.optionalText("question") ?? []);
  const asked = texts.map((text) => ({ key: text, text }));
  const answers = await askQuestions(asker, id, asked, { questions });
  return answers && { ...(input as object), answers: Object.fromEntries(answers) };
}
