import { CheckreinError, listSome } from "@checkrein/contracts";
import type { Plan } from "@checkrein/graph-compiler";

/** The old ledger was never committed, so a clone that only pulls the migration still has effects that ours lacks. */
export async function requireMovedLedgers(root: string, { nodes }: Plan): Promise<void> {
  if (!nodes.some((node) => node.kind === "agent" && node.guards)) return;
  const { unmovedLedgers } = await import("@checkrein/migrate");
  const files = unmovedLedgers({ cwd: root });
  if (files.length === 0) return;
  throw new CheckreinError(
    "CHECKREIN_BAD_LAUNCH",
    `${listSome(files)} has effects that checkrein's ledger lacks, so they could fire again. Run \`checkrein migrate apply\` in this clone.`,
  );
}
