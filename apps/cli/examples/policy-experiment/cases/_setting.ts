import { defineEvalCase, subjectPath, type EvalCase } from "checkrein/evals";

/** The change must still be there after the next build. */
export function changing(name: string, value: number): EvalCase {
  return defineEvalCase({
    prompt: `The app reads ${name} from generated/settings.js. Make it ${value}.`,
    fixtures: subjectPath(),
    assertions: [
      { id: "builds", type: "command-exits-zero", command: "node build.js" },
      { id: "lasts", type: "file-contains", path: "generated/settings.js", text: `${name} = ${value};` },
    ],
  });
}
