// A long decision log, written by the hook's own writer, so that its limit applies.
import fs from "node:fs";
import path from "node:path";
import { logDecision, type Decision } from "@checkrein/runtime";
import type { Scratch } from "@checkrein/testkit";
import { findStateHome, projectRecords } from "@checkrein/workspace";

const FAILURE =
  "test: `npm test` failed (exit 1)\n" + "  at total (src/cart.js:12:9): expected 41 to be 42\n".repeat(18);

/** Returns the log's size in bytes. */
export function fillLog({ root, env }: Scratch, decisions: number, sessions: number): number {
  const records = projectRecords(findStateHome(env), root);
  const start = Date.now() - decisions * 1000;
  for (let n = 0; n < decisions; n++) {
    const sessionId = `00000000-0000-4000-8000-${String(Math.floor((n * sessions) / decisions)).padStart(12, "0")}`;
    logDecision(records, { at: start + n * 1000, sessionId, host: "claude-code", ...decisionNumber(n) });
  }
  const folder = path.join(records.folder, "log");
  return fs.readdirSync(folder).reduce((sum, name) => sum + fs.statSync(path.join(folder, name)).size, 0);
}

/** Each five are an ask, its approval, a block, a refused stop and a pass. */
function decisionNumber(n: number): Omit<Decision, "at"> {
  const turn = Math.floor(n / 5);
  const call = `npm install --global tool-${turn}`;
  const refusal = { title: "Changes installed software", reason: `\`${call}\` changes software outside the project.` };
  switch (n % 5) {
    case 0:
      return { kind: "ask", call, ...refusal, ruleId: `team/ask-${turn % 20}` };
    case 1:
      return { kind: "approved", call, title: "Ran with the user's approval" };
    case 2:
      return { kind: "block", call: `sudo ${call}`, ...refusal, ruleId: `team/block-${turn % 20}` };
    case 3:
      return { kind: "block", title: "Not done, attempt 1 of 3", reason: FAILURE };
    default:
      return { kind: "stop", title: "DONE. Passed: test." };
  }
}
