import path from "node:path";
import { hasWiring, removeWiring } from "@checkrein/adapters-core/wiring";
import { CONFIG_FILE, LAUNCHER_FILE, PROJECT_FOLDER, type Environment } from "@checkrein/contracts";
import { readTextFile } from "@checkrein/workspace";
import { editTo, readEditable, type Edit } from "./edits.js";
import { allowsHomeHooks } from "./git-settings.js";
import { HOST_IDS } from "../host-ids.js";
import { foldersOf, hostsNamed, type Host } from "./hosts.js";
import { planServerRemoval } from "./plan-resident.js";
import { planSkillsRemoval } from "./plan-skills.js";
import { RECEIPT_FILE, configHash, readReceipt, receiptEdit, type Receipt } from "./receipt.js";

export interface UninstallPlan {
  /** In the order to make them: the wiring goes first, so that it never points at a missing file. */
  edits: Edit[];
  /** Folders that init made, to remove if nothing else is in them. */
  folders: string[];
  /** The last host with hooks in the home goes, and this clone still allows such hooks. */
  forbidsHomeHooks: boolean;
  /** No host is wired any more. */
  isComplete: boolean;
  kept: string[];
  notes: string[];
}

/** Writes nothing. checkrein's own files go with the last host. */
export function planUninstall(
  root: string,
  hosts: readonly Host[],
  { editsHome, env }: { editsHome: boolean; env: Environment },
): UninstallPlan {
  const receipt = readReceipt(root);
  const isLeaving = (id: string): boolean => hosts.some((host) => host.id === id);
  const staying = hostsNamed(HOST_IDS, root, env).filter(
    (host) => !isLeaving(host.id) && (host.id in receipt.hosts || isWiredInProject(root, host)),
  );
  // Hosts without hooks share one git hook.
  const taken = new Set(staying.flatMap(({ files }) => files.map((file) => file.path)));

  const edits: Edit[] = [];
  for (const { id, files } of hosts.filter(({ isInHome }) => editsHome || !isInHome)) {
    for (const file of files.filter((one) => !taken.has(one.path))) {
      taken.add(file.path);
      const text = readEditable(root, file.path);
      if (text === undefined || !text.includes(LAUNCHER_FILE)) continue;
      edits.push(
        ...editTo(root, file.path, removeWiring(text, file, receipt.hosts[id]?.displaced), "checkrein's hooks"),
      );
    }
  }
  edits.push(...hosts.flatMap((host) => planServerRemoval(root, host, receipt.hosts[host.id]?.displaced).edits));
  const skills = hosts.map(({ id }) => planSkillsRemoval(root, receipt.hosts[id]?.skills));
  edits.push(...skills.flatMap((removal) => removal.edits));
  const keptSkills = skills.flatMap(({ kept }) => kept);
  const plan = {
    edits,
    folders: [...skills.flatMap(({ folders }) => folders), ...hosts.flatMap((host) => madeFolders(host, receipt))],
    forbidsHomeHooks: !staying.some(({ isInHome }) => isInHome) && allowsHomeHooks(root, env, "--local"),
    notes: hosts
      .filter(({ id, isInHome }) => isInHome && !editsHome && id in receipt.hosts)
      .map(({ name }) => `${name}: any hooks in your home are kept, for other projects. --home takes them out.`),
  };
  if (staying.length > 0) {
    const rest = Object.entries(receipt.hosts).filter(([id]) => !isLeaving(id));
    edits.push(...receiptEdit(root, { ...receipt, hosts: Object.fromEntries(rest) }));
    return { ...plan, isComplete: false, kept: keptSkills };
  }

  const config = readTextFile(path.join(root, CONFIG_FILE));
  const isOurs = config !== undefined && receipt.config === configHash(config);
  edits.push(
    ...(isOurs ? editTo(root, CONFIG_FILE, undefined, "as init wrote it") : []),
    ...editTo(root, LAUNCHER_FILE, undefined, "the launcher"),
    ...editTo(root, RECEIPT_FILE, undefined, "what init added"),
  );
  const kept = config === undefined || isOurs ? keptSkills : [...keptSkills, CONFIG_FILE];
  return { ...plan, folders: [...plan.folders, PROJECT_FOLDER], isComplete: true, kept };
}

function madeFolders(host: Host, receipt: Receipt): string[] {
  const folders = foldersOf(host);
  return folders.slice(0, folders.indexOf(receipt.hosts[host.id]?.madeFolder ?? "") + 1);
}

/** For wiring that the receipt does not list. A file that serves other hosts or projects too says nothing. */
function isWiredInProject(root: string, { files, isInHome, hasHooks }: Host): boolean {
  if (isInHome || !hasHooks) return false;
  return files.some((file) => {
    const text = readTextFile(path.resolve(root, file.path));
    return text?.includes(LAUNCHER_FILE) && hasWiring(text, file);
  });
}
