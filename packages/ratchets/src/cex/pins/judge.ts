// Whether a test holds a counterexample. It is asked when the test is pinned, and again at every check.
import { clip, type RatchetContext } from "@checkrein/contracts";
import { git } from "@checkrein/workspace";
import type { SourceText } from "../../proof/languages/language.js";
import { lineAt } from "../../syntax.js";
import { idsIn, type CexRow, type Pin } from "../ledger.js";
import { firstMissing, literalsOf, type Literal } from "../literals.js";
import { toolNamed } from "../tools/index.js";
import type { Tool } from "../tools/tool.js";
import type { PinTest } from "./language.js";

export interface PinFault {
  /** A sentence each. */
  problem: string;
  fix: string;
  line?: number;
}

export interface SoundPin {
  tool: Tool;
  source: SourceText;
  test: PinTest;
}

/** The lists of literals of which a test must hold one. With none, the row cannot be pinned. */
export function soughtFor({ containment, containmentAlt }: CexRow): Literal[][] {
  return [containment, containmentAlt].map((value) => literalsOf(value ?? "")).filter(({ length }) => length > 0);
}

export const showLiterals = (literals: readonly Literal[]): string => literals.map(({ text }) => text).join(", ");

/** The row's tool, or why no test can pin the row. */
export function toolForPinning(row: CexRow): Tool | PinFault {
  const fix = `Once it is dealt with, run \`checkrein cex retire ${row.cexId} --reason "<why>"\`.`;
  const tool = toolNamed(row.tool);
  if (!tool) return { problem: `${row.cexId} comes from ${row.tool}, which this checkrein does not know.`, fix };
  return soughtFor(row).length > 0 ? tool : { problem: `${row.cexId} has no value to look for in a test.`, fix };
}

export async function judgePin(row: CexRow, pin: Pin, context: RatchetContext): Promise<SoundPin | PinFault> {
  const tool = toolForPinning(row);
  if ("problem" in tool) return tool;
  const source = await sourceOf(row, pin, tool, context);
  if ("problem" in source) return source;

  const { file, testName } = pin;
  const ids = new Set(idsIn(testName));
  if (ids.size !== 1 || !ids.has(row.cexId)) {
    const problem = `The test's name must hold ${row.cexId} and no other id, but is "${testName}".`;
    return { problem, fix: "Give each counterexample a test of its own, named after it." };
  }
  const tests = await tool.pins.testsNamed(testName, source);
  if (!tests) return { problem: `${file} does not parse.`, fix: "Correct its syntax." };
  const [test] = tests;
  if (!test) {
    const fix = `Restore the test. If it moved, run \`checkrein cex pin ${row.cexId} --file <file> --test-name <name>\`.`;
    return { problem: `${file} has no test "${testName}".`, fix: row.pin ? fix : "Give its whole name." };
  }
  for (const each of tests) {
    const fault = faultOf(each, `The test "${testName}"`, soughtFor(row));
    if (fault) return { ...fault, line: lineAt(source.text, each.start) };
  }
  return { tool, source, test };
}

async function sourceOf(
  row: CexRow,
  { file }: Pin,
  { pins, name }: Tool,
  context: RatchetContext,
): Promise<SourceText | PinFault> {
  const fix = `Put the test in a file that ${name} runs.`;
  if (!pins.files.test(file)) return { problem: `${file} is not in ${pins.name}.`, fix };
  const isInProject = (await context.change.current.list()).includes(file);
  const text = isInProject ? context.read(file) : undefined;
  if (text === undefined) {
    const problem = `${file} is missing, or is no file that git would commit.`;
    return { problem, fix: row.pin ? "Restore it, or pin the test where it is now." : fix };
  }
  const tracked = await git(["ls-files", "--", `:(literal)${file}`], { cwd: context.root, env: context.env });
  if (tracked === "") return { problem: `git does not track ${file}.`, fix: `Run \`git add ${file}\`.` };
  const source = { path: file, text };
  const whyUnread = await pins.whyUnread?.(source, row, context);
  return whyUnread ? { problem: `${file} ${whyUnread}.`, fix } : source;
}

function faultOf(test: PinTest, subject: string, sought: Literal[][]): PinFault | undefined {
  const isIn = (found: Literal[]): boolean => sought.some((wanted) => !firstMissing(wanted, found));
  const fix = "Give the value to the code that failed on it, and check the result.";
  if (test.fault) return { problem: `${subject} ${test.fault}.`, fix: "Make it an ordinary test that runs." };
  if (isIn(test.written) && !isIn(test.used)) return { problem: `${subject} binds the value only to ignore it.`, fix };
  if (test.isVacuous) return { problem: `${subject} is vacuous: nothing in it can fail.`, fix };
  if (isIn(test.used)) return undefined;
  const [wanted = []] = sought;
  return {
    problem: `${subject} lacks ${clip(firstMissing(wanted, test.used)?.text ?? "", 80)}.`,
    fix: `Its own body must hold these literals, in order: ${clip(showLiterals(wanted), 300)}`,
  };
}
