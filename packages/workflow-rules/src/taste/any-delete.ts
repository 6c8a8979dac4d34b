import type { Prompt } from "@checkrein/contracts";
import { isAmong } from "@checkrein/policy-core/arguments";
import { applyRule, type TasteCall } from "./call.js";
import { quoted } from "./line.js";

export function judgeDeletes({ effects, config }: TasteCall): Prompt[] {
  return applyRule(config, "workflow/any-delete", () => {
    const run = effects.runs.find(
      ({ program, args }) => isAmong(program, "rm unlink eval") && !isAmong(args[0], "--help --version"),
    );
    if (!run) return undefined;
    return run.program === "eval"
      ? {
          title: "Runs text as a command",
          reason: `${quoted(run.text)} runs text as a command.`,
          actions: ["Write the command out, without `eval`."],
        }
      : {
          title: "Deletes files",
          reason: `${quoted(run.text)} deletes files.`,
          actions: ["Leave the files where they are, and tell the user which can go."],
        };
  });
}
