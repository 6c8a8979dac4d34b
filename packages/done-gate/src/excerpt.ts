import { count } from "@checkrein/contracts";
import { FAILURE, tellingLines } from "./output-lines.js";

const CHARACTERS_PER_LINE = 150;
const SUMMARY_LINES = 5;

/** How cargo, unittest, pytest and vitest list each failing test by name, before they say why any of them failed. */
const ROLL_CALL = / \.\.\. (FAILED|FAIL|ERROR)$| (FAILED|ERROR) +\[ *\d+%\]$|^\s*× .* \d+ms$|^\s*❯ .*\(\d+ tests? \|/;

/**
 * The useful end of a check's output, in at most `most` lines. Passing tests and foreign stack frames are left out,
 * and the first failure is kept even when a long summary follows it.
 */
export function excerpt(output: string, most: number): string {
  const lines = tellingLines(output);
  const explained = lines.findIndex((line) => FAILURE.test(line) && !ROLL_CALL.test(line));
  const named = lines.findIndex((line) => FAILURE.test(line));
  // Where all that follows the names is a summary, the names are what there is.
  const first = explained >= 0 && lines.length - explained > SUMMARY_LINES ? explained : named;
  // Hosts cut long messages blindly, so long lines have to cost some of the others.
  for (let room = most; ; room--) {
    const text = pick(lines, first, room).join("\n");
    if (text.length <= most * CHARACTERS_PER_LINE || room <= 3) return text;
  }
}

function pick(lines: string[], firstFailure: number, room: number): string[] {
  if (lines.length <= room) return lines;
  const cut = (amount: number): string => `[${count(amount, "line")} cut]`;
  const tailStart = lines.length - (room - 1);
  if (firstFailure < 0 || firstFailure >= tailStart) return [cut(tailStart), ...lines.slice(tailStart)];

  const ending = lines.slice(-Math.ceil(room / 3));
  const failure = lines.slice(firstFailure, firstFailure + room - ending.length - 1);
  return [...failure, cut(lines.length - failure.length - ending.length), ...ending];
}
