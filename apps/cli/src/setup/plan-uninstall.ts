import path from "node:path";
import { hasWiring, removeWiring } from "@checkrein/adapters-core/wiring";
import { CONFIG_FILE, LAUNCHER_FILE, PROJECT_FOLDER, type Adapter } from "@checkrein/contracts";
import { readTextFile } from "@checkrein/workspace";
import { ADAPTERS } from "../adapters.js";
import { editTo, readEditable, type Edit } from "./edits.js";
import { RECEIPT_FILE, configHash, readReceipt, receiptEdit } from "./receipt.js";

export interface UninstallPlan {
  /** In the order to make them: the wiring goes first, so that it never points at a missing file. */
  edits: Edit[];
  /** Folders that init made, to remove if nothing else is in them. */
  folders: string[];
  /** No host is wired any more. */
  isComplete: boolean;
  kept: string[];
}

/** Writes nothing. checkrein's own files go with the last host. */
export function planUninstall(root: string, adapters: readonly Adapter[]): UninstallPlan {
  const receipt = readReceipt(root);
  const edits = adapters.flatMap(({ id, wiring }) => {
    const text = readEditable(root, wiring.file);
    if (text === undefined) return [];
    return editTo(root, wiring.file, removeWiring(text, wiring, receipt.hosts[id]?.displaced), "checkrein's hooks");
  });
  const folders = adapters.filter(({ id }) => receipt.hosts[id]?.madeFolder).map(({ folder }) => folder);

  const staying = ADAPTERS.filter(
    (adapter) =>
      !adapters.includes(adapter) && hasWiring(readEditable(root, adapter.wiring.file) ?? "", adapter.wiring),
  );
  if (staying.length > 0) {
    const hosts = Object.entries(receipt.hosts).filter(([id]) => !adapters.some((adapter) => adapter.id === id));
    edits.push(...receiptEdit(root, { ...receipt, hosts: Object.fromEntries(hosts) }));
    return { edits, folders, isComplete: false, kept: [] };
  }

  const config = readTextFile(path.join(root, CONFIG_FILE));
  const isOurs = config !== undefined && receipt.config === configHash(config);
  edits.push(
    ...(isOurs ? editTo(root, CONFIG_FILE, undefined, "as init wrote it") : []),
    ...editTo(root, LAUNCHER_FILE, undefined, "the launcher"),
    ...editTo(root, RECEIPT_FILE, undefined, "what init added"),
  );
  const kept = config === undefined || isOurs ? [] : [CONFIG_FILE];
  return { edits, folders: [...folders, PROJECT_FOLDER], isComplete: true, kept };
}
