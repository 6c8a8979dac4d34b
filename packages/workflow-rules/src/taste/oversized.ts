// A file can end up too long without a refusal: a formatter grew it, it was long before, or the rule only informs.
import path from "node:path";
import { listSome, type Answer, type Feature, type HookContext, type RecordFormat } from "@checkrein/contracts";
import { countLines, textOnDisk } from "@checkrein/policy-core/edits";
import { Journal } from "@checkrein/workspace";
import type { Services } from "../services.js";
import { limitFor } from "./file-size.js";
import { codeWrittenBy } from "./written.js";

const FORMAT: RecordFormat<{ file: string }> = {
  version: 1,
  parse: (data) =>
    typeof data === "object" && data !== null && "file" in data && typeof data.file === "string"
      ? { file: data.file }
      : undefined,
};

export function oversizedFiles(services: Services): Feature {
  return {
    name: "the size rule",
    observers: {
      "after-tool"({ call, hasFailed }, context): undefined {
        for (const file of hasFailed ? [] : codeWrittenBy(call, context, services)) journalOf(context).append({ file });
      },
      "task-completed": (_, context) => listOversized(context),
    },
  };
}

function journalOf({ sessionRecords }: HookContext): Journal<{ file: string }> {
  return new Journal(path.join(sessionRecords.folder, "sized-files"), FORMAT);
}

function listOversized(context: HookContext): Answer | undefined {
  const written = new Set(
    journalOf(context)
      .read()
      .map(({ file }) => file),
  );
  const oversized = [...written]
    .map((file) => ({
      file,
      lines: countLines(textOnDisk(path.join(context.root, file)) ?? ""),
      max: limitFor(file, context.config) ?? Infinity,
    }))
    .filter(({ lines, max }) => lines > max)
    .sort((a, b) => b.lines - a.lines);
  if (oversized.length === 0) return undefined;
  const list = listSome(oversized.map(({ file, lines, max }) => `${file} (${lines} lines, limit ${max})`));
  const text = `checkrein: files that this session changed are too long (workflow/file-size): ${list}.`;
  return { notice: text, context: `${text} Split them by idea.` };
}
