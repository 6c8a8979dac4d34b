// What `init` does about one host.
import fs from "node:fs";
import path from "node:path";
import { addWiring, isReadableByHost } from "@checkrein/adapters-core/wiring";
import type { WiringFile, WiringProblem } from "@checkrein/contracts";
import { editTo, indentOf, readEditable, type Edit } from "./edits.js";
import { foldersOf, type Host } from "./hosts.js";
import type { HostReceipt } from "./receipt.js";

export interface WiringPlan {
  edits: Edit[];
  receipt: HostReceipt;
  /** What the files would still have wrong with them. */
  problems: WiringProblem[];
}

/** Writes nothing. Throws if one of the host's files cannot be understood. */
export function planWiring(root: string, host: Host, earlier?: HostReceipt): WiringPlan {
  const madeFolder =
    earlier?.madeFolder ?? foldersOf(host).findLast((folder) => !fs.existsSync(path.join(root, folder)));
  const plan: WiringPlan = { edits: [], receipt: { madeFolder, displaced: {}, skills: earlier?.skills }, problems: [] };
  for (const file of host.files) {
    const { text, displaced } = addWiring(readEditable(root, file.path), file, indentOf(root));
    const isExecutable = file.format === "whole" && file.isExecutable;
    plan.edits.push(...editTo(root, file.path, text, host.purpose).map((edit) => ({ ...edit, isExecutable })));
    plan.problems.push(...unreadableByHost(file, text, host));
    Object.assign(plan.receipt.displaced, displaced, earlier?.displaced);
  }
  return plan;
}

function unreadableByHost(file: WiringFile, text: string, { name }: Host): WiringProblem[] {
  const isJson = file.format === "json-groups" || file.format === "json-lists";
  if (!isJson || isReadableByHost(text, file)) return [];
  const extras = `${file.allowsComments ? "" : "a comment, "}a trailing comma or a byte-order mark`;
  const what = `${file.path} has ${extras}, so ${name} may ignore the whole file, with every hook in it.`;
  return [{ what, fix: "Make it plain JSON." }];
}
