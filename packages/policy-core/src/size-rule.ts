// The size rule for a caller of `evaluate`, who has no config.
import path from "node:path";
import type { Prompt } from "@checkrein/contracts";
import { inProject, isCodeFile } from "./edits/code-files.js";
import { textAfter, textOnDisk } from "./edits/result.js";
import { SIZE_DEFAULTS } from "./edits/size-defaults.js";
import { evaluateFileSize, sizeAfter, sizePrompt } from "./edits/size.js";
import { detectFramework } from "./frameworks/of-file.js";
import type { PolicyContext, PolicyOptions, PolicyResult } from "./types.js";

/** Undefined if the rule does not apply to the action. */
export function judgeSize(
  ctx: PolicyContext,
  { projectRoot = ".", sizeExemptAgents = SIZE_DEFAULTS.exemptAgents }: PolicyOptions = {},
): { prompt?: Prompt; meta: PolicyResult["meta"] } | undefined {
  const { tool, filePath, maxLines, agentType = "", existingContent, existingLines } = ctx;
  if (maxLines === undefined || filePath === undefined || (tool !== "Write" && tool !== "Edit")) return undefined;
  const cwd = path.resolve(projectRoot, ctx.cwd ?? ".");
  const file = path.resolve(cwd, filePath);
  const isCode = isCodeFile(inProject(cwd, file) ?? path.basename(file), {});
  if (!isCode || ctx.isDelete || sizeExemptAgents.includes(agentType)) return undefined;

  const isOnlyCounted = existingContent === undefined && existingLines !== undefined;
  const before = isOnlyCounted ? undefined : (existingContent ?? textOnDisk(path.resolve(cwd, ctx.movedFrom ?? file)));
  const after = isOnlyCounted && tool === "Edit" ? undefined : textAfter(ctx, before);
  const { lines, isShrinking } = sizeAfter(ctx, { before, after });
  return {
    prompt: isShrinking ? undefined : sizePrompt(filePath, evaluateFileSize(lines, maxLines)),
    meta: { framework: detectFramework(file, after ?? ctx.content ?? "", cwd), lines, max: maxLines },
  };
}
