// Finding the IR in a work file, and reading it as JSON that remembers its lines.
import { isExpectedError } from "@checkrein/contracts";
import { parseJsoncTree } from "@checkrein/contracts/schema";
import { parseWorkFile } from "@checkrein/work-file";
import { findNodeAtLocation, parseTree, type ParseError } from "jsonc-parser";
import type { Diagnostic, Path } from "../diagnostics.js";

export interface Block {
  value: unknown;
  lineOf: (path: Path) => number;
  /** The work file's `KEY: value` lines. */
  header: Record<string, string>;
}

export function readBlock(workFile: string): Block | Diagnostic {
  const work = parseWorkFile(workFile);
  const second = work?.problems.find(({ code }) => code === "second-campaign");
  if (second) return unreadable(second.line, "There is more than one graph-ir block.", "Keep one.");
  if (!work?.campaign)
    return unreadable(
      1,
      "There is no campaign here.",
      "Add a fenced block whose info string is `json graph-ir`, or run `checkrein graph new`.",
    );

  // With these lines before it, each offset's line is the work file's.
  const text = "\n".repeat(work.campaign.line - 1) + work.campaign.text;
  const lineEnds = Array.from(text.matchAll(/\n|$/g), ({ index }) => index);
  const lineAt = (offset: number): number => lineEnds.findIndex((end) => end >= offset) + 1;
  try {
    const root = parseJsoncTree({ name: "", text });
    if (!root)
      return unreadable(work.campaign.line, "The graph-ir block is empty.", "Write the campaign in it, as JSON.");
    const errors: ParseError[] = [];
    parseTree(text, errors, { disallowComments: true });
    if (errors[0])
      return unreadable(
        lineAt(errors[0].offset),
        "This is not valid JSON.",
        "Take out the comment, or the comma before a closing bracket.",
      );
    return {
      value: JSON.parse(text),
      header: work.fields,
      lineOf(path) {
        const found =
          path.map((_, depth) => findNodeAtLocation(root, path.slice(0, depth + 1))).findLast(Boolean) ?? root;
        return lineAt((found.parent?.type === "property" ? found.parent : found).offset);
      },
    };
  } catch (error) {
    if (error instanceof SyntaxError)
      return unreadable(
        work.campaign.line,
        "This is not valid JSON.",
        "Look for a character that only resembles a space.",
      );
    if (!isExpectedError(error)) throw error;
    const [, line = "1", problem = "", fix = "Make it simpler."] =
      /^:(\d+):\d+: (.*?\.)(?: ([A-Z][^.]*\.))?$/s.exec(error.message) ?? [];
    return unreadable(Number(line), problem.replace(/^t/, "T"), fix);
  }
}

function unreadable(line: number, message: string, fix: string): Diagnostic {
  return { code: "E0", severity: "error", line, message, fix };
}
