import fs from "node:fs";
import path from "node:path";
import { CONFIG_FILE, LOCAL_FOLDER } from "@checkrein/contracts";
import { requireRepository } from "@checkrein/workspace";
import { wiredEventsOf } from "../plugin/records.js";
import { recordsOf } from "../project.js";
import { applyEdits, describeEdits, listEdits } from "../setup/edits.js";
import { describeHomeHooks, setHomeHooks } from "../setup/git-settings.js";
import { HOST_IDS } from "../host-ids.js";
import { hostsNamed } from "../setup/hosts.js";
import { planUninstall } from "../setup/plan-uninstall.js";
import { confirm, hasTerminal, printJson } from "../terminal.js";

export async function uninstall(names: string[], { yes = false, home = false, json = false }): Promise<number> {
  const { root } = requireRepository(".");
  const { env } = process;
  const hosts = hostsNamed(names.length > 0 ? names : HOST_IDS, root, env);
  const plan = planUninstall(root, hosts, { editsHome: home, env });
  const { edits, folders, forbidsHomeHooks, isComplete, kept, notes } = plan;
  const hasChanges = edits.length > 0 || forbidsHomeHooks;

  if (!json && edits.length > 0) console.log(`${describeEdits(edits)}\n`);
  if (!json && forbidsHomeHooks) console.log(describeHomeHooks(false));
  if (!json && !hasChanges) console.log("There is nothing to take out.");
  if (hasChanges && hasTerminal() && !yes && !json && !(await confirm("Make these changes?"))) {
    console.error("Nothing was changed.");
    return 0;
  }
  if (kept.includes(CONFIG_FILE) && HOST_IDS.some((id) => wiredEventsOf(recordsOf(root), id))) {
    notes.push(`The checkrein plugin goes on governing this project for as long as it has ${CONFIG_FILE}.`);
  }
  applyEdits(root, edits);
  if (forbidsHomeHooks) setHomeHooks(root, env, false);
  if (isComplete) removeIfOnly(path.join(root, LOCAL_FOLDER), ".gitignore");
  for (const folder of folders) removeIfOnly(path.join(root, folder));

  if (json) printJson({ root, edits: listEdits(edits), kept, notes });
  else if (hasChanges) {
    console.log("Done. Restart any agent session that is open here, as it may still call the hooks.");
    for (const file of kept) console.log(`${file} is kept, because it holds your own settings.`);
    for (const note of notes) console.log(note);
  }
  return 0;
}

function removeIfOnly(folder: string, ...ours: string[]): void {
  if (fs.existsSync(folder) && fs.readdirSync(folder).every((name) => ours.includes(name)))
    fs.rmSync(folder, { recursive: true });
}
