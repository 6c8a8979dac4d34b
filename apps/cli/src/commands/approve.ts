import { CONFIG_FILE, CheckreinError, formatDuration, stripTerminalCodes } from "@checkrein/contracts";
import type { GuardContext } from "@checkrein/contracts";
import {
  approvalRecords,
  approve,
  approveConfig,
  loadConfig,
  pendingApprovals,
  unapprovedConfig,
} from "@checkrein/runtime";
import type { ApprovalRequest } from "@checkrein/runtime";
import { findRepository, findStateHome } from "@checkrein/workspace";
import { recordsOf, runningAgent } from "../project.js";
import { confirm, hasTerminal, indent, paint, printJson } from "../terminal.js";

const APPROVED = "Approved for one use, within 30 minutes. Tell the agent to try the same call again.";

export async function approveCommand(id: string | undefined, { yes = false, json = false }): Promise<number> {
  const agent = runningAgent();
  if (agent) {
    const message = `Only a person can approve, and this shell belongs to an agent (${agent}). Run it in your own terminal.`;
    throw new CheckreinError("CHECKREIN_AGENT_APPROVAL", message);
  }
  const root = findRepository(".")?.root ?? process.cwd();
  const records = approvalRecords(findStateHome(process.env), root);
  const pending = pendingApprovals(records, Date.now());
  const config = unapprovedConfig(root, recordsOf(root));
  const configChange =
    config &&
    `${paint("bold", "config")}  An agent changed ${CONFIG_FILE}\n${indent(difference(config.before, config.after), 4)}`;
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
    return report(`${configChange}\nApproved. The config now applies as it is.`, { approved: "config" });
  }

  const only = pending.length === 1 ? pending[0] : undefined;
  if (id === undefined && yes && pending.length > 1) {
    throw new CheckreinError(
      "CHECKREIN_BAD_USAGE",
      "Several calls are held, so name one. `checkrein approve` lists them.",
    );
  }
  const chosen = id ?? (yes ? only?.hash : undefined);
  if (chosen !== undefined) {
    const approved = approve(records, chosen, Date.now());
    return report(`${describe(approved)}\n${APPROVED}`, { approved });
  }

  const waiting = [...pending.map(describe), ...(configChange ? [configChange] : [])];
  const list = `${waiting.join("\n\n")}\n\nApprove one with \`checkrein approve <id>\`.`;
  report(waiting.length > 0 ? list : "Nothing is waiting for approval in this project.", {
    pending,
    config: config ?? null,
  });
  if (only && hasTerminal() && !json && (await confirm(`Approve ${only.id} now?`, false))) {
    approve(records, only.hash, Date.now());
    console.log(APPROVED);
  }
  return 0;
}

function describe({ id, title, actions, reason, askedAt }: ApprovalRequest): string {
  const age = formatDuration(Math.max(1000, Math.round((Date.now() - askedAt) / 1000) * 1000));
  const details = [...actions.map(describeAction), `in ${actions[0]?.cwd ?? "the project"}`, reason].join("\n");
  // The agent wrote this text, and must not be able to hide part of it from the person who approves it.
  return `${paint("bold", id)}  ${stripTerminalCodes(`${title} (${age} ago)\n${indent(details, 4)}`)}`;
}

function describeAction({ tool, command, filePath = "", content, oldString, isDelete }: GuardContext): string {
  if (command !== undefined) return `$ ${command}`;
  return isDelete ? `Delete ${filePath}` : `${tool} ${filePath}\n${difference(oldString, content)}`.trim();
}

/** The lines that only one of the texts has. */
function difference(before?: string | null, after?: string | null): string {
  const [old, changed] = [before?.split("\n") ?? [], after?.split("\n") ?? []];
  const only = (sign: string, lines: string[], others: string[]): string[] =>
    lines.filter((line) => line.trim() !== "" && !others.includes(line)).map((line) => `${sign} ${line}`);
  return stripTerminalCodes([...only("-", old, changed), ...only("+", changed, old)].join("\n"));
}
