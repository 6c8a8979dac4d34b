// What a run leaves for a person.
import { clip } from "@checkrein/contracts";
import { DecisionV1 } from "@checkrein/contracts/results";
import { isSoundStatus, own } from "@checkrein/graph-compiler/engine";
import { raiseInboxItem, readInbox, resolveInboxItem, type NewInboxItem } from "@checkrein/inbox";
import { quoteForShell } from "@checkrein/workspace";
import type { AttestationReport } from "./store.js";
import { rowsWith, type StoredSummary } from "./summary.js";

/** These end once their node has gone well. */
const PASSING_KINDS = ["blocked", "confirm-required", "budget-exhausted", "wake-ready", "wake-expired"];
const MOST_ALTERNATIVES = 3;

export function resumeCommand(file: string): string {
  return `checkrein graph run ${/^[\w./][\w./-]*$/.test(file) ? file : quoteForShell(file)} --resume`;
}

export function releaseCommand(node: string): string {
  return `checkrein release ${node} <proof.json>`;
}

export function updateInbox(root: string, summary: StoredSummary, file: string, now: number): void {
  const { campaign, outcome, provenance = [], requests = [], ledger = [] } = summary;
  const resume = `\`${resumeCommand(file)}\``;
  const items: NewInboxItem[] = [
    ...requests.map(({ node, instructions }) => ({
      kind: "blocked",
      node,
      detail: [adviceIn(own(summary.recommendations, node)), `Asked: ${clip(instructions, 600)}`].join(" "),
      fix: `Do that, give the proof with \`${releaseCommand(node)}\`, then run ${resume}.`,
      command: releaseCommand(node),
    })),
    ...(outcome === "CONFIRM-REQUIRED" ? rowsWith(summary, "REFUSED").slice(-1) : []).map(({ node, detail = "" }) => ({
      kind: "confirm-required",
      node,
      detail,
      fix: `See what has fired with \`checkrein graph ledger\`. To go on, run \`${resumeCommand(file)} --confirm ${node}\`.`,
      command: "checkrein graph ledger",
    })),
    ...ledger
      .filter(({ result }) => result === undefined)
      .map(({ node }) => ({
        kind: "confirm-required",
        node,
        detail: "It cannot be undone, was started, and gave no result. It may have happened.",
        fix: `Find out. Then run \`checkrein graph settle ${node} <result.json>\` if it did, or \`checkrein graph rearm ${node} --reason "<why>"\` if it did not.`,
      })),
    ...(outcome === "BUDGET-EXHAUSTED" ? rowsWith(summary, "SKIPPED").slice(-1) : []).map(({ node, detail = "" }) => ({
      kind: "budget-exhausted",
      node,
      detail,
      fix: `Raise the budget, then run ${resume}.`,
      command: resumeCommand(file),
    })),
  ];
  const passed = new Set(provenance.filter(({ status }) => isSoundStatus(status)).map(({ node }) => node));
  for (const { id, kind, node, ...item } of readInbox(root).open) {
    const isRaised = items.some((raised) => raised.kind === kind && raised.node === node);
    if (item.campaign === campaign && PASSING_KINDS.includes(kind) && passed.has(node) && !isRaised)
      resolveInboxItem(root, id, now);
  }
  for (const item of items) raiseInboxItem(root, { ...item, campaign }, now);
}

export function raiseMismatches(root: string, campaign: string, { checks }: AttestationReport, now: number): void {
  for (const { node, gate, exit, reason } of checks.filter(({ status }) => status === "MISMATCH")) {
    const detail = `It claims that ${clip(gate, 100)} exited ${exit}. ${reason}`;
    raiseInboxItem(
      root,
      {
        kind: "attest-mismatch",
        campaign,
        node,
        detail,
        fix: "Run the check yourself, and distrust what rests on that claim.",
      },
      now,
    );
  }
}

function adviceIn(answer: unknown): string {
  const advice = DecisionV1.safeParse(answer).data;
  if (!advice) return "There is no advice.";
  const others = advice.options
    .filter(({ option }) => option.trim() !== advice.chosen.trim())
    .slice(0, MOST_ALTERNATIVES);
  const alternatives = others.map(
    ({ option, strongest_objection: objection }) => `${clip(option, 120)} (${clip(objection, 160)})`,
  );
  return `Recommended: ${clip(advice.chosen, 200)}. Why: ${clip(advice.rationale, 400)} Alternatives: ${alternatives.join("; ")}.`;
}
