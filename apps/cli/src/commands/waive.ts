import { existsSync } from "node:fs";
import path from "node:path";
import { LOCAL_FOLDER, badUsage } from "@checkrein/contracts";
import { WAIVERS_FILE, approveWaivers, fileOfFinding } from "@checkrein/done-gate";
import { git, headCommit, makeIgnoredFolder, quoteForShell, requireRepository, withLock } from "@checkrein/workspace";
import { recordsOf, runningAgent } from "../project.js";
import { applyEdits, editTo, indentOf, readEditable } from "../setup/edits.js";
import { withWaivers } from "../setup/waiver-text.js";
import { oneLine, printJson } from "../terminal.js";

export async function waive(
  ids: string[],
  { reason, json = false }: { reason: string; json?: boolean },
): Promise<number> {
  if (/^<.*>$/.test(reason)) throw badUsage(`Put the real reason in place of ${reason}.`);
  const { root } = requireRepository(".");
  const head = (await headCommit({ cwd: root })) ?? "";
  const waivers = ids.map((id) => ({ id, reason: reason.trim(), ...(head && { commit: head }) }));

  const add = (): string => withWaivers(readEditable(root, WAIVERS_FILE), waivers, indentOf(root));
  // A waiver that is refused leaves nothing behind, not even the lock's folder.
  add();
  await withLock(path.join(makeIgnoredFolder(path.join(root, LOCAL_FOLDER)), "waivers.lock"), () => {
    const edits = editTo(root, WAIVERS_FILE, add(), "waivers");
    // An agent's waiver is approved by the hook that sees the user say yes to it.
    if (!runningAgent()) approveWaivers(recordsOf(root), waivers);
    applyEdits(root, edits);
    return Promise.resolve();
  });

  for (const id of ids) {
    const doubt = await doubtAbout(id, root, head);
    if (doubt) console.error(oneLine(`Warning: ${id} ${doubt}`));
  }
  if (json) printJson({ waivers });
  else console.log(`${ids.map((id) => `Waived ${id}\n`).join("")}Commit ${WAIVERS_FILE} with the change.`);
  return 0;
}

async function doubtAbout(id: string, root: string, head: string): Promise<string | undefined> {
  const file = fileOfFinding(id);
  if (!existsSync(path.join(root, file)) && existsSync(file)) {
    const meant = id.replace(`:${file}`, () => `:${path.relative(root, file).replaceAll(path.sep, "/")}`);
    return `names no file from the project's root, where ids start. Did you mean ${quoteForShell(meant)}?`;
  }
  if (await hasExisted(root, file, head)) return undefined;
  return "names no file here or in this branch's history. `checkrein done` shows the ids.";
}

/** A deleted test is the usual thing to waive, and its deletion may be committed already. */
async function hasExisted(root: string, file: string, head: string): Promise<boolean> {
  // Findings name files by their plain path from the root, so no other spelling can match one.
  if (file.split("/").some((part) => /^\.{0,2}$/.test(part))) return false;
  if (existsSync(path.join(root, file))) return true;
  if (!head) return false;
  return (await git(["rev-list", "-1", "--full-history", head, "--", `:(literal)${file}`], { cwd: root })) !== "";
}
