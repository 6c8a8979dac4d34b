// The quick check after each edit.
import fs from "node:fs";
import path from "node:path";
import { formatDuration, mergeAnswers, once } from "@checkrein/contracts";
import type { Answer, Check, HookContext, ToolCall } from "@checkrein/contracts";
import { isWithin, quoteForShell, runCommand, toPosix } from "@checkrein/workspace";
import { checkEnvironment } from "./check-runs.js";
import { excerpt } from "./excerpt.js";
import { matcherFor } from "@checkrein/contracts/globs";
import { declaredChecks } from "./harness.js";
import { disposableIn, isCode } from "./paths.js";

/** Below the three minutes that the wiring asks the host for. */
const DEADLINE_MS = 170_000;
const WIND_UP_MS = 10_000;
const OUTPUT_LINES = 30;

export async function checkEdits(
  call: ToolCall,
  context: HookContext,
  agentFolders: readonly string[],
): Promise<Answer> {
  const { root, config, env, can } = context;
  const checks = declaredChecks(root, config);
  const isDisposable = disposableIn(root);
  const files = editedFiles(call, root).filter((file) => isCode(file, agentFolders) && !isDisposable(file));
  const signal = AbortSignal.timeout(Math.min(DEADLINE_MS, (can.stopTimeoutMs ?? Infinity) - WIND_UP_MS));
  const baseCommit = once(async () => (await import("./session.js")).readState(context)?.baseline.commit);

  const failures: { heading: string; output: string }[] = [];
  const notices: Answer[] = [];
  for (const check of checks) {
    // A command that names no file gives the same answer for each, so it runs once.
    const commands = new Map(
      files.flatMap((file) => commandFor(check, file).map((command) => [command, file] as const)),
    );
    for (const [command, file] of commands) {
      const { exit, output, durationMs } = await runCommand(command, {
        cwd: root,
        env: checkEnvironment(env, check, await baseCommit()),
        timeoutMs: check.timeoutMs,
        signal,
      });
      if (exit === null) {
        notices.push({
          notice: `checkrein: ${check.name} on ${file} timed out after ${formatDuration(durationMs)}, which proves nothing either way.`,
        });
      } else if (exit !== 0) {
        failures.push({ heading: `${check.name} failed on ${file}: \`${command}\` (exit ${exit})`, output });
      }
    }
  }
  if (failures.length === 0) return mergeAnswers(notices);

  const linesEach = Math.max(4, Math.floor(OUTPUT_LINES / failures.length));
  const reason = failures
    .map(({ heading, output }) => `${heading}\n${excerpt(output, linesEach)}`.trimEnd())
    .join("\n");
  const actions = ["Fix this before you finish."];
  return {
    ...mergeAnswers(notices),
    verdict: { kind: "block", title: "The edit was applied, and a check fails", reason, actions },
  };
}

/** Those that still exist inside the project, relative to its root. */
function editedFiles({ actions }: ToolCall, root: string): string[] {
  return actions.flatMap(({ tool, filePath, cwd = root }) => {
    if (!filePath || (tool !== "Write" && tool !== "Edit")) return [];
    const file = path.resolve(cwd, filePath);
    if (!fs.existsSync(file)) return [];
    const real = fs.realpathSync.native(file);
    return isWithin(root, real) ? [toPosix(path.relative(root, real))] : [];
  });
}

function commandFor({ changed, files }: Check, file: string): string[] {
  if (changed === undefined || (files && !matcherFor(files)(file))) return [];
  // A name that starts with a dash would be read as an option.
  const word = quoteForShell(file.startsWith("-") ? `./${file}` : file);
  return [changed.replace(/"\{file\}"|'\{file\}'|\{file\}/g, () => word)];
}
