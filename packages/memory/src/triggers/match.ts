// Which lessons a call or a failure brings up, best first.
import fs from "node:fs";
import path from "node:path";
import { stripTerminalCodes, type GuardContext, type ToolCall } from "@checkrein/contracts";
import { tolerateFileErrors } from "@checkrein/workspace";
import { WRITTEN_FILES } from "../written/files.js";
import type { Trigger } from "./compile.js";
import { literalOf, matchesGlob } from "./globs.js";
import { isPlain, patternTester, testPlain } from "./patterns.js";
import type { TriggerTable } from "./table.js";

/** A call, as triggers see it. */
interface Subject {
  /** A patch has one for each file. Paths start with `/`, at the project root if they are inside it. */
  actions: { tool: string; file?: string }[];
  input: string;
}

/** Each key that matches adds 8, so more keys always rank higher. The rest orders `tool`, `path` and `keyword`. */
const WORTH = { tool: 12, path: 10, keyword: 9 };
const LONGEST_INPUT = 256 * 1024;
const LONGEST_MESSAGE = 32 * 1024;
const FAILURE_TIME_MS = 1000;

export function matchCall(table: TriggerTable, call: ToolCall, root: string): Trigger[] {
  const subject = subjectOf(call, root);
  // A lesson's own words are in a call that writes it.
  if (subject.actions.some(({ file = "" }) => WRITTEN_FILES.includes(file.slice(1)))) return [];
  const possible = table(
    `${subject.actions.map(({ tool, file = "" }) => `${tool} ${file}`).join(" ")} ${subject.input}`,
  );
  return bestFirst(possible, subject).flatMap(({ trigger, worth }) => (worth > 0 ? trigger : []));
}

/** `error` alone decides whether a lesson matches, and its other keys only rank it. No more is tried than is taken. */
export function* matchFailure(table: TriggerTable, call: ToolCall, output: string, root: string): Generator<Trigger> {
  const message = stripTerminalCodes(bothEnds(output, LONGEST_MESSAGE)).normalize("NFC");
  const possible = table(message.toLowerCase());
  if (possible.length === 0) return;

  const deadline = Date.now() + FAILURE_TIME_MS;
  let testInTime: ReturnType<typeof patternTester> | undefined;
  for (const { trigger } of bestFirst(possible, subjectOf(call, root))) {
    const { error: pattern = "" } = trigger;
    const isMatch = isPlain(pattern)
      ? testPlain(pattern, message)
      : Date.now() < deadline && (testInTime ??= patternTester(message))(pattern);
    if (isMatch) yield trigger;
  }
}

function bestFirst(triggers: readonly Trigger[], subject: Subject): { trigger: Trigger; worth: number }[] {
  return triggers.map((trigger) => ({ trigger, worth: worthOf(trigger, subject) })).sort((a, b) => b.worth - a.worth);
}

/** 0 if it does not match. `tool` and `path` must hold for one and the same file. */
function worthOf({ tools, globs, keywords, isAny }: Trigger, { actions, input }: Subject): number {
  let best = 0;
  for (const { tool, file } of actions) {
    const hasTool = tools?.includes(tool);
    if (hasTool === false && !isAny) continue;
    const hasPath = globs?.some((glob) => file?.includes(literalOf(glob)) && matchesGlob(glob, file));
    if (hasPath === false && !isAny) continue;
    const hasKeyword = keywords?.some((keyword) => input.includes(keyword));
    if (hasKeyword === false && !isAny) return 0;
    best = Math.max(best, (hasTool ? WORTH.tool : 0) + (hasPath ? WORTH.path : 0) + (hasKeyword ? WORTH.keyword : 0));
  }
  return best;
}

function subjectOf({ actions }: ToolCall, root: string): Subject {
  const files = actions.map((action) => fileOf(action, root));
  const texts = actions.flatMap(({ command, content, oldString, fileGlob, input }, index) =>
    textsIn([command, files[index], content, oldString, fileGlob, input]),
  );
  return {
    actions: actions.map(({ tool }, index) => ({ tool: tool.toLowerCase(), file: files[index] })),
    input: bothEnds(texts.join("\n"), LONGEST_INPUT).normalize("NFC"),
  };
}

/** The folders above the project are left out, so that their names match nothing. */
function fileOf({ filePath, cwd = "" }: GuardContext, root: string): string | undefined {
  if (!filePath) return undefined;
  const absolute = path.resolve(root, cwd, filePath);
  const isInside = (file: string): boolean => file.startsWith(root + path.sep);
  const real = isInside(absolute) ? absolute : throughLinks(absolute);
  return (isInside(real) ? real.slice(root.length) : absolute)
    .replaceAll("\\", "/")
    .replace(/^(?!\/)/, "/")
    .normalize("NFC");
}

/** The file itself need not exist. */
function throughLinks(file: string): string {
  const folder = path.dirname(file);
  if (folder === file || file.includes("\0")) return file;
  return path.join(
    tolerateFileErrors(() => fs.realpathSync.native(folder)) ?? throughLinks(folder),
    path.basename(file),
  );
}

function textsIn(value: unknown, depth = 0): string[] {
  if (typeof value === "string") return [value];
  if (typeof value !== "object" || value === null || depth > 16) return [];
  return Object.values(value).flatMap((inner) => textsIn(inner, depth + 1));
}

function bothEnds(text: string, most: number): string {
  return text.length <= most ? text : `${text.slice(0, most / 2)}\n${text.slice(-most / 2)}`;
}
