import type { Config, Prompt } from "@checkrein/contracts";
import { matcherFor } from "@checkrein/contracts/globs";
import { evaluateFileSize, SIZE_DEFAULTS, SIZE_RULE, sizeAfter, sizePrompt } from "@checkrein/policy-core/edits";
import { isCodeFile } from "../code-files.js";
import { agentNameOf, isNamed } from "../names.js";
import { levelOf, settingsOf } from "../settings.js";
import type { TasteCall } from "./call.js";
import type { FileChange } from "./file-change.js";

export function judgeFileSize({ file, texts }: FileChange, { action, config }: TasteCall): Prompt[] {
  const kind = sizeLevelOf(config);
  const isExempt =
    action.agentType && isNamed(agentNameOf(action.agentType), settingsOf(config).fileSize?.exemptAgents);
  const max = kind === "off" || isExempt ? undefined : limitFor(file, config);
  if (kind === "off" || max === undefined) return [];
  const { lines, isShrinking } = sizeAfter(action, texts());
  const prompt = isShrinking ? undefined : sizePrompt(file, evaluateFileSize(lines, max));
  return prompt ? [{ ...prompt, kind }] : [];
}

/** Setting a limit turns the rule on. */
export function sizeLevelOf(config: Config): Prompt["kind"] | "off" {
  return levelOf(config, SIZE_RULE, settingsOf(config).fileSize ? "block" : "off");
}

/** Undefined for a file that may be of any length. */
export function limitFor(file: string, config: Config): number | undefined {
  const settings = settingsOf(config);
  if (!isCodeFile(file, settings)) return undefined;
  const { maxLines = SIZE_DEFAULTS.maxLines, limits = {} } = settings.fileSize ?? {};
  const [, limit = maxLines] = Object.entries(limits).findLast(([glob]) => matcherFor([glob])(file)) ?? [];
  if (limit === "off") return undefined;
  return typeof limit === "number" ? limit : maxLines + Number(limit);
}
