import { CONFIG_FILE, ago, badUsage, showControls } from "@checkrein/contracts";
import type { GuardContext } from "@checkrein/contracts";
import {
  approvalRecords,
  approve,
  approveConfig,
  approveExtensions,
  configInForce,
  describeCall,
  loadConfig,
  logDecision,
  pendingApprovals,
  unapprovedConfig,
  unapprovedExtensions,
} from "@checkrein/runtime";
import type { ApprovalRequest, ExtensionChange } from "@checkrein/runtime";
import { findStateHome, hasErrorCode } from "@checkrein/workspace";
import { projectRoot, recordsOf, requirePerson, shortPath } from "../project.js";
import { confirm, hasTerminal, indent, paint, printJson } from "../terminal.js";

const APPROVED = "Approved for one use, within 30 minutes. Tell the agent to try the same call again.";

export async function approveCommand(id: string | undefined, { yes = false, json = false }): Promise<number> {
  requirePerson("approve");
  const root = projectRoot();
  const records = approvalRecords(findStateHome(process.env), root);
  const pending = pendingApprovals(records, Date.now());
  // First, as it also records a dispute that a hook could only mark.
  const extensionNames = await extensionsOf(root);
  const config = unapprovedConfig(root, recordsOf(root));
  const configChange =
    config &&
    `${paint("bold", "config")}  An agent changed ${CONFIG_FILE}\n${indent(difference(config.before, config.after), 4)}`;
  const extensions = unapprovedExtensions(root, recordsOf(root), extensionNames);
  const extensionChanges = extensions.map((change) => describeExtensionChange(change, root));
  const note = (call: string): void => {
    logDecision(recordsOf(root), { at: Date.now(), kind: "approved", title: "Approved in a terminal", call });
  };
  const report = (text: string, data: object): number => {
    if (json) printJson(data);
    else console.log(text);
    return 0;
  };

  if (id === "config") {
    if (!configChange) return report(`No change to ${CONFIG_FILE} is waiting.`, { approved: null });
    // An invalid config is reported, not approved.
    loadConfig(root);
    approveConfig(root, recordsOf(root));
    note(CONFIG_FILE);
    return report(`${configChange}\nApproved. The config now applies as it is.`, { approved: "config" });
  }

  if (id === "extensions") {
    if (extensions.length === 0) return report("No change to an extension is waiting.", { approved: null });
    await approveExtensions(root, recordsOf(root), extensionNames);
    note(extensions.map(({ file }) => shortPath(file, root)).join(", "));
    const text = `${extensionChanges.join("\n")}\nApproved. The extensions now apply as they are.`;
    return report(text, { approved: "extensions" });
  }

  const only = pending.length === 1 ? pending[0] : undefined;
  if (id === undefined && yes && pending.length > 1) {
    throw badUsage("Several calls are held, so name one. `checkrein approve` lists them.");
  }
  const chosen = id ?? (yes ? only?.hash : undefined);
  if (chosen !== undefined) {
    const approved = approve(records, chosen, Date.now());
    note(describeCall(approved));
    return report(`${describe(approved)}\n${APPROVED}`, { approved });
  }

  const waiting = [...pending.map(describe), ...(configChange ? [configChange] : []), ...extensionChanges];
  const list = `${waiting.join("\n\n")}\n\nApprove one with \`checkrein approve <id>\`.`;
  report(waiting.length > 0 ? list : "Nothing is waiting for approval in this project.", {
    pending,
    config: config ?? null,
    extensions,
  });
  if (only && hasTerminal() && !json && (await confirm(`Approve ${only.id} now?`, false))) {
    note(describeCall(approve(records, only.hash, Date.now())));
    console.log(APPROVED);
  }
  return 0;
}

/** Held calls can be approved even while the config is invalid. */
async function extensionsOf(root: string): Promise<string[]> {
  try {
    return (await configInForce(root, recordsOf(root))).extensions;
  } catch (error) {
    if (hasErrorCode(error, "CHECKREIN_BAD_FILE")) return [];
    throw error;
  }
}

function describeExtensionChange({ file, before, after }: ExtensionChange, root: string): string {
  const heading = `An agent ${after === null ? "removed" : "changed"} ${showControls(shortPath(file, root))}`;
  return `${paint("bold", "extensions")}  ${heading}\n${indent(difference(before, after), 4)}`;
}

function describe({ id, title, actions, reason, askedAt }: ApprovalRequest): string {
  const details = [...actions.map(describeAction), `in ${actions[0]?.cwd ?? "the project"}`, reason].join("\n");
  // The agent wrote this text, and must not be able to hide part of it from the person who approves it.
  return `${paint("bold", id)}  ${showControls(`${title} (${ago(askedAt)})\n${indent(details, 4)}`)}`;
}

function describeAction({ tool, command, filePath = "", content, oldString, isDelete, input }: GuardContext): string {
  if (typeof input === "string") return `${tool} ${input}`;
  if (command !== undefined) return `$ ${command}`;
  return isDelete ? `Delete ${filePath}` : `${tool} ${filePath}\n${difference(oldString, content)}`.trim();
}

/** The lines that only one of the texts has. */
function difference(before?: string | null, after?: string | null): string {
  const [old, changed] = [before?.split("\n") ?? [], after?.split("\n") ?? []];
  const only = (sign: string, lines: string[], others: string[]): string[] =>
    lines.filter((line) => line.trim() !== "" && !others.includes(line)).map((line) => `${sign} ${line}`);
  return showControls([...only("-", old, changed), ...only("+", changed, old)].join("\n"));
}
