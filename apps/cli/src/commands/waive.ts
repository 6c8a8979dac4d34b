import { CheckreinError } from "@checkrein/contracts";
import { WAIVERS_FILE, addWaivers, approveWaivers } from "@checkrein/done-gate";
import { git, requireRepository } from "@checkrein/workspace";
import { recordsOf, runningAgent } from "../project.js";
import { applyEdits, editTo, indentOf, readEditable } from "../setup/edits.js";
import { printJson } from "../terminal.js";

export async function waive(
  ids: string[],
  { reason, json = false }: { reason: string; json?: boolean },
): Promise<number> {
  if (/^<.*>$/.test(reason))
    throw new CheckreinError("CHECKREIN_BAD_USAGE", `Put the real reason in place of ${reason}.`);
  const { root } = requireRepository(".");
  const head = (await git(["rev-parse", "--quiet", "--verify", "HEAD"], { cwd: root, okExits: [1] })).trim();
  const waivers = ids.map((id) => ({ id, reason: reason.trim(), ...(head && { commit: head }) }));

  const text = addWaivers(readEditable(root, WAIVERS_FILE), waivers, indentOf(root));
  // An agent's waiver is approved by the hook that sees the user say yes to it.
  if (!runningAgent()) approveWaivers(recordsOf(root), waivers);
  applyEdits(root, editTo(root, WAIVERS_FILE, text, "waivers"));

  if (json) printJson({ waivers });
  else console.log(`${ids.map((id) => `Waived ${id}\n`).join("")}Commit ${WAIVERS_FILE} with the change.`);
  return 0;
}
