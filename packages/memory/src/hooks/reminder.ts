// After it has changed code, an agent is reminded to write down what went wrong.
import path from "node:path";
import {
  LESSONS_FILE,
  PROJECT_FOLDER,
  parseDuration,
  type Answer,
  type HookContext,
  type HookEvent,
} from "@checkrein/contracts";
import type { GuardContext, RecordFormat } from "@checkrein/contracts";
import { effectsOf } from "@checkrein/policy-core";
import { statIfPresent } from "@checkrein/workspace";
import { writtenState } from "../written/files.js";
import { formatStamp } from "../written/stamp.js";

const PAUSE = "5m";
const EDITED = "lessons/edited";
const REMINDED = "lessons/reminded";
const PROSE = /\.(?:mdx?|markdown|rst|adoc|txt|log)$/i;

/** Holds the state of the lessons file at the last edit, which shows whether a lesson has been written since. */
const editedFormat: RecordFormat<{ lessons: unknown }> = { version: 1, parse: (data) => data as { lessons: unknown } };
const remindedFormat: RecordFormat<{ at: unknown }> = { version: 1, parse: (data) => data as { at: unknown } };

export function noteEdit({ call, hasFailed }: HookEvent<"after-tool">, context: HookContext): void {
  if (hasFailed || !call.canWrite || !isWanted(context)) return;
  const lessons = writtenState(context.root);
  if (context.sessionRecords.read(EDITED, editedFormat)?.lessons === lessons) return;
  if (call.actions.some((action) => changesCode(action, context)))
    context.sessionRecords.write(EDITED, editedFormat, { lessons });
}

export function remindToWrite(context: HookContext): Answer | undefined {
  const { root, config, sessionRecords: session, now, verdict } = context;
  if (verdict?.kind === "block" || !isWanted(context)) return undefined;
  if (session.read(EDITED, editedFormat)?.lessons !== writtenState(root)) return undefined;
  const pause = typeof config.memory?.reminder === "string" ? config.memory.reminder : PAUSE;
  if (now - Number(session.read(REMINDED, remindedFormat)?.at) < parseDuration(pause) || !session.remove(EDITED))
    return undefined;

  session.write(REMINDED, remindedFormat, { at: now });
  const format = `\`- [${formatStamp(now)}] what happened → what to do\``;
  return {
    context: `If something went wrong in the work so far, write one to three short lessons at the top of ${LESSONS_FILE}, each as ${format}, or use \`checkrein memory add\`. If nothing did, write none.`,
  };
}

function isWanted({ root, config }: HookContext): boolean {
  return config.memory?.reminder !== false && statIfPresent(path.join(root, LESSONS_FILE)) !== undefined;
}

function changesCode(action: GuardContext, { root, home, env }: HookContext): boolean {
  const { overwrites, deletes } = effectsOf(action, { projectRoot: root, home, env });
  return [...overwrites, ...deletes].some(
    ({ path: file, host }) =>
      !host &&
      !PROSE.test(file) &&
      file.startsWith(root + path.sep) &&
      !file.startsWith(path.join(root, PROJECT_FOLDER)),
  );
}
