// A file that is changed from the shell escapes every rule that reads an edit.
import path from "node:path";
import type { Prompt } from "@checkrein/contracts";
import type { TasteSettings } from "@checkrein/contracts/workflow";
import type { FileEffect, RunEffect } from "@checkrein/policy-core";
import { inProject, isCodeFile, isInIgnoredFolder } from "../code-files.js";
import { settingsOf } from "../settings.js";
import { applyRule, type TasteCall } from "./call.js";
import { quoted } from "./line.js";

interface ShellWrite {
  isCode: boolean;
  reason: string;
  action?: string;
}

const USE_TOOLS = "Make the change with the Write or Edit tool, or with a patch tool if that is what you have.";
const SCRATCH = "Send output that is only for you to a temp folder.";

export function judgeShellWrites(call: TasteCall): Prompt[] {
  const { effects, config } = call;
  const writes = [
    ...effects.overwrites.flatMap((file) => (file.way ? (writeTo(file, call) ?? []) : [])),
    ...effects.runs.flatMap((run) => otherWritesOf(run, call)),
  ];
  return writes.length === 0
    ? []
    : [
        ...applyRule(config, "workflow/shell-write", () => {
          const { reason, action = USE_TOOLS } = writes.find(({ isCode }) => isCode) ?? {};
          return reason ? { title: "Changes code from the shell", reason, actions: [action] } : undefined;
        }),
        ...applyRule(config, "workflow/shell-write-other", () => {
          const { reason } = writes.find(({ isCode }) => !isCode) ?? {};
          return reason ? { title: "Changes a file from the shell", reason, actions: [USE_TOOLS, SCRATCH] } : undefined;
        }),
      ];
}

function writeTo(effect: FileEffect, { root, config }: TasteCall): ShellWrite | undefined {
  const settings = settingsOf(config);
  const isAnywhere = !path.isAbsolute(effect.path);
  const file = isAnywhere ? effect.path : inProject(root, effect.path);
  if (file === undefined || isInIgnoredFolder(file, settings)) return undefined;
  const isVague = (effect.isPattern || effect.isPartlyUnknown) && !/\.\w+$/.test(file);
  // Output to a file with no known name is most often a log. An editor is most often run on code.
  const isCode = isVague ? effect.way !== "output" : isCodeOrStyle(file, settings);
  const target = isVague ? "files whose names are known only once it runs" : file;
  return { isCode, reason: `${quoted(effect.text)} changes ${target}.` };
}

function isCodeOrStyle(file: string, settings: TasteSettings): boolean {
  return isCodeFile(file, settings) || file.toLowerCase().endsWith(".css");
}

/** What a run changes without naming a file that it writes to. */
function otherWritesOf(run: RunEffect, call: TasteCall): ShellWrite[] {
  const { text, program, args, cwd, inlineCode } = run;
  if (program !== "patch" && !inlineCode) return [];
  if (inlineCode?.startsProcess) {
    const reason = `${quoted(text)} starts a process from an inline script, which could change any file.`;
    return [{ isCode: true, reason, action: "Run that command in the shell itself." }];
  }
  const changes = inlineCode?.changesFiles ?? !args.some((arg) => /^--(dry-run|check|help|version)$/.test(arg));
  if (!changes) return [];

  const own = (files: readonly FileEffect[]): FileEffect[] =>
    files.filter((file) => file.text === text && file.way !== "output");
  const named = own([...call.effects.deletes, ...call.effects.overwrites]);
  if (named.length > 0) return named.flatMap((file) => (file.way ? [] : (writeTo(file, call) ?? [])));
  const folder = inProject(call.root, cwd);
  if (folder === undefined || isInIgnoredFolder(`${folder}/`, settingsOf(call.config))) return [];
  return [{ isCode: true, reason: `${quoted(text)} changes files whose names are known only once it runs.` }];
}
