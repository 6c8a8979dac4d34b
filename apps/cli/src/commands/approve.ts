import { detectHarness } from "@checkrein/adapters-core";
import { CONFIG_FILE, CheckreinError, formatDuration, stripTerminalCodes } from "@checkrein/contracts";
import { approve, approveConfig, hasUnapprovedConfig, loadConfig, pendingApprovals } from "@checkrein/runtime";
import type { ApprovalRequest } from "@checkrein/runtime";
import { findRepository } from "@checkrein/workspace";
import { recordsOf } from "../project.js";
import { confirm, hasTerminal, indent, paint, printJson } from "../terminal.js";

export async function approveCommand(id: string | undefined, { yes = false, json = false }): Promise<number> {
  const agent = detectHarness().id;
  if (agent !== "unknown") {
    const message = `Only a person can approve, and this shell belongs to an agent (${agent}). Run it in your own terminal.`;
    throw new CheckreinError("CHECKREIN_AGENT_APPROVAL", message);
  }
  const root = findRepository(".")?.root ?? process.cwd();
  const records = recordsOf(root);
  const report = (text: string, data: object): number => {
    if (json) printJson(data);
    else console.log(text);
    return 0;
  };

  if (id === "config") {
    loadConfig(root);
    approveConfig(root, records);
    return report(`${CONFIG_FILE} now applies as it is.`, { approved: "config" });
  }

  const pending = pendingApprovals(records, Date.now());
  const chosen = id ?? (yes ? pending[0]?.id : undefined);
  if (chosen !== undefined) {
    const approved = approve(records, chosen, Date.now());
    return report(`${describe(approved)}\n${APPROVED}`, { approved });
  }

  const isConfigWaiting = hasUnapprovedConfig(root, records);
  const waiting = [
    ...pending.map(describe),
    ...(isConfigWaiting ? [`${paint("bold", "config")}  An agent changed ${CONFIG_FILE} without approval`] : []),
  ];
  if (waiting.length === 0)
    return report("Nothing is waiting for approval in this project.", { pending, isConfigWaiting });
  report(`${waiting.join("\n\n")}\n\nApprove one with \`checkrein approve <id>\`.`, { pending, isConfigWaiting });

  const [newest] = pending;
  if (newest && hasTerminal() && !json && (await confirm(`Approve ${newest.id} now?`, false))) {
    approve(records, newest.hash, Date.now());
    console.log(APPROVED);
  }
  return 0;
}

const APPROVED = "Approved for one use, within 30 minutes. Tell the agent to try the same call again.";

function describe({ id, title, action, reason, askedAt }: ApprovalRequest): string {
  const age = formatDuration(Math.max(1000, Math.round((Date.now() - askedAt) / 1000) * 1000));
  // The agent wrote this text, and must not be able to hide part of it from the person who approves it.
  const details = `${stripTerminalCodes(action)}\n${paint("dim", stripTerminalCodes(reason))}`;
  return `${paint("bold", id)}  ${stripTerminalCodes(title)} (${age} ago)\n${indent(details, 4)}`;
}
