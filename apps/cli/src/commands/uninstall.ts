import fs from "node:fs";
import path from "node:path";
import { LOCAL_FOLDER } from "@checkrein/contracts";
import { requireRepository } from "@checkrein/workspace";
import { ADAPTERS, adapterFor } from "../adapters.js";
import { applyEdits, describeEdits, listEdits } from "../setup/edits.js";
import { planUninstall } from "../setup/plan-uninstall.js";
import { confirm, hasTerminal, printJson } from "../terminal.js";

export async function uninstall(hosts: string[], { yes = false, json = false }): Promise<number> {
  const { root } = requireRepository(".");
  const { edits, folders, isComplete, kept } = planUninstall(
    root,
    hosts.length > 0 ? [...new Set(hosts.map(adapterFor))] : ADAPTERS,
  );

  if (!json) console.log(edits.length > 0 ? `${describeEdits(edits)}\n` : "There is nothing to take out.");
  if (edits.length > 0 && hasTerminal() && !yes && !json && !(await confirm("Make these changes?"))) {
    console.error("Nothing was changed.");
    return 0;
  }
  applyEdits(root, edits);
  if (isComplete) removeIfOnly(path.join(root, LOCAL_FOLDER), ".gitignore");
  for (const folder of folders) removeIfOnly(path.join(root, folder));

  if (json) printJson({ root, edits: listEdits(edits), kept });
  else if (edits.length > 0) {
    console.log("Done. Restart any agent session that is open here, as it may still call the hooks.");
    for (const file of kept) console.log(`${file} is kept, because it holds your own settings.`);
  }
  return 0;
}

function removeIfOnly(folder: string, ...ours: string[]): void {
  if (fs.existsSync(folder) && fs.readdirSync(folder).every((name) => ours.includes(name)))
    fs.rmSync(folder, { recursive: true });
}
