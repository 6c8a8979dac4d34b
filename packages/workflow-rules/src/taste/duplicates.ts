// A new top-level name that other files declare already is often code that was written twice.
import path from "node:path";
import { listSome, strongest, type Answer, type Feature, type HookContext, type Prompt } from "@checkrein/contracts";
import { textOnDisk } from "@checkrein/policy-core/edits";
import { findRepository, git, languageOf } from "@checkrein/workspace";
import { inProject, isCodeFile } from "../code-files.js";
import { isNamed } from "../names.js";
import type { Services } from "../services.js";
import { settingsOf } from "../settings.js";
import { applyRule } from "./call.js";
import { fileChangeOf, type FileChange } from "./file-change.js";
import { CodeText } from "./outline/code-text.js";
import { addedTo } from "./outline/outline.js";

export const DUPLICATE_RULE = "workflow/duplicate-symbol";

const SHORTEST_NAME = 13;
/** Of the five seconds that a decision has. */
const TIME_LIMIT_MS = 2500;

export function duplicateSymbols({ effectsOf }: Services): Feature {
  return {
    name: "the search for duplicate symbols",
    observers: {
      async "before-tool"({ call: { actions } }, context) {
        const { root, config, verdict } = context;
        if (verdict?.kind === "block") return undefined;
        const changes = actions.flatMap((action, at) => {
          const siblings = { earlier: actions.slice(0, at), later: actions.slice(at + 1) };
          return fileChangeOf({ action, effects: effectsOf(action, context), root, config, siblings }) ?? [];
        });
        const deleted = actions.flatMap((action) => effectsOf(action, context).deletes);
        const gone = deleted.flatMap((effect) => inProject(root, effect.path) ?? []);
        return changes.length > 0 ? judgeChanges(changes, gone, context) : undefined;
      },
    },
  };
}

async function judgeChanges(changes: FileChange[], gone: string[], context: HookContext): Promise<Answer | undefined> {
  const { root, config } = context;
  const symbols = changes.flatMap((change) => newNamesIn(change, context).map((name) => ({ name, file: change.file })));
  if (symbols.length === 0 || !findRepository(root)) return undefined;

  const deadline = Date.now() + TIME_LIMIT_MS;
  // A name that the same call takes out of another file is being moved.
  const sources = new Map(changes.map(({ file, code }) => [file, code().after]));
  const names = symbols.map(({ name }) => name);
  const files = await filesMentioning(names, context);
  for (const file of files ?? []) {
    if (Date.now() >= deadline) break;
    if (sources.has(file) || gone.includes(file) || !isCodeFile(file, settingsOf(config))) continue;
    sources.set(file, new CodeText(file, textOnDisk(path.join(root, file)) ?? ""));
  }
  const prompts = symbols.flatMap(({ name, file }) => {
    const others = [...sources.values()].filter(
      (other) =>
        other.file !== file &&
        languageOf(other.file) === languageOf(file) &&
        Date.now() < deadline &&
        declares(other, name),
    );
    return promptFor(name, file, others, context);
  });
  const verdict = strongest(prompts);
  const isCut = !files || Date.now() >= deadline;
  return {
    ...(verdict && { verdict }),
    ...(isCut && { notice: "checkrein: the search for duplicate symbols ran out of time." }),
  };
}

function newNamesIn({ file, code }: FileChange, { config }: HookContext): string[] {
  const settings = settingsOf(config);
  if (!isCodeFile(file, settings)) return [];
  const { minLength = SHORTEST_NAME, ignore } = settings.duplicateSymbols ?? {};
  const { before, after } = code();
  const names = addedTo(before.outline.declarations, after.outline.declarations).map(({ name }) => name);
  return [...new Set(names)].filter((name) => name.length >= minLength && !isNamed(name, ignore));
}

/** Undefined if it ran out of time. */
async function filesMentioning(names: readonly string[], { root, env }: HookContext): Promise<string[] | undefined> {
  const args = "-c core.fsmonitor=false grep --untracked --no-color --no-full-name -I -l -z -w -F -f -".split(" ");
  const signal = AbortSignal.timeout(TIME_LIMIT_MS);
  try {
    const listed = await git(args, { cwd: root, env, input: names.join("\n"), okExits: [1], signal });
    return listed.split("\0").filter(Boolean);
  } catch (error) {
    if (signal.aborted) return undefined;
    throw error;
  }
}

function declares(source: CodeText, wanted: string): boolean {
  return source.text.includes(wanted) && source.outline.declarations.some(({ name }) => name === wanted);
}

function promptFor(name: string, file: string, others: readonly CodeText[], { config }: HookContext): Prompt[] {
  if (others.length === 0) return [];
  return applyRule(config, DUPLICATE_RULE, () => ({
    title: "Duplicate symbol",
    reason: `${file} declares \`${name}\`, which is already declared in ${listSome(others.map((other) => other.file))}.`,
    actions: ["Import the one that is there. If this is something else, give it a name that says how it differs."],
  })).map((prompt) => (others.length === 1 ? { ...prompt, kind: "inform" } : prompt));
}
