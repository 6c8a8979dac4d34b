import fs from "node:fs";
import path from "node:path";
import { matcherFor } from "@checkrein/contracts/globs";
import { regexOf, type CallSelector } from "@checkrein/contracts/workflow";
import { countLines } from "@checkrein/policy-core/edits";
import { fingerprint } from "@checkrein/workspace";
import { isCodeFile } from "../code-files.js";
import { agentNameOf, isNamed, isTool, listOf } from "../names.js";
import { isCommand } from "./commands.js";
import type { Scene } from "./scene.js";
import type { Target } from "./targets.js";

/** For a rule's `before`, which with no `tools` is about commands or about writes. */
export function isSelected(selector: CallSelector, target: Target, scene: Scene): boolean {
  const { tools = selector.command ? "Bash" : ["Write", "Edit"] } = selector;
  return !target.isFromGit && isTool(target.tool, tools) && holds(selector, target, scene);
}

/** The cheap tests come first. */
export function holds(selector: CallSelector, target: Target, scene: Scene): boolean {
  const { tools, command, input, agents, variant, hasCorpus, exists, skill, prompt } = selector;
  const { agent, root } = scene.at;
  return (
    (!tools || isTool(target.tool, tools)) &&
    (!command || isCommand(target.command, command)) &&
    (!agents || isNamed(agent ? agentNameOf(agent.type ?? "") : "lead", agents)) &&
    (!input || regexOf(input).test(JSON.stringify(target.action.input ?? null))) &&
    fitsFile(selector, target, scene) &&
    (hasCorpus === undefined || hasCorpus === (scene.corpus !== undefined)) &&
    (!exists || hasAny(root, exists)) &&
    (!skill || scene.skillsNamed(skill).length > 0) &&
    (!variant || listOf(variant).includes(scene.variant ?? "")) &&
    (!prompt || (scene.entries.findLast(({ kind }) => kind === "prompt")?.tags ?? []).includes(tagOf(prompt)))
  );
}

function fitsFile(selector: CallSelector, target: Target, scene: Scene): boolean {
  const { paths, code, creates, content, contentMatches = 1, minEditLines, frameworks } = selector;
  const { file, content: text = "" } = target;
  if (!(paths ?? code ?? creates ?? content ?? frameworks)) return true;
  const relative = file === undefined ? undefined : scene.relative(file);
  if (file === undefined || relative === undefined) return false;
  return (
    (!code || isCodeFile(relative, scene.at.settings)) &&
    (!minEditLines || target.tool !== "Edit" || countLines(text) >= minEditLines) &&
    (!content || listOf(content).filter((pattern) => regexOf(pattern).test(text)).length >= contentMatches) &&
    (!paths || matcherFor(listOf(paths))(relative)) &&
    (!creates || (target.tool === "Write" && !fs.existsSync(file))) &&
    (!frameworks || listOf(frameworks).includes(scene.frameworkOf(target)))
  );
}

export function hasAny(root: string, files: string | readonly string[]): boolean {
  return listOf(files).some((file) => fs.existsSync(path.resolve(root, file)));
}

/** A prompt's text is not kept, only the tags of the selectors that it matched. */
export function promptTags(text: string, selectors: readonly CallSelector[]): string[] {
  return selectors.flatMap(({ prompt }) =>
    prompt && regexOf(prompt.has).test(text) && !(prompt.lacks && regexOf(prompt.lacks).test(text))
      ? tagOf(prompt)
      : [],
  );
}

function tagOf({ has, lacks = "" }: NonNullable<CallSelector["prompt"]>): string {
  return fingerprint(`${has}\0${lacks}`);
}
