import type { HookContext, ToolCall } from "@checkrein/contracts";
import { inProject, isCodeFile } from "../code-files.js";
import type { Services } from "../services.js";
import { settingsOf } from "../settings.js";

/** The project's code files that a call names and writes to. */
export function codeWrittenBy(call: ToolCall, context: HookContext, { effectsOf }: Services): string[] {
  const writes = call.canWrite ? call.actions.flatMap((action) => effectsOf(action, context).overwrites) : [];
  const files = writes.flatMap(({ path, host, isPattern, isPartlyUnknown }) =>
    host !== undefined || isPattern || isPartlyUnknown ? [] : (inProject(context.root, path) ?? []),
  );
  return [...new Set(files)].filter((file) => isCodeFile(file, settingsOf(context.config)));
}
