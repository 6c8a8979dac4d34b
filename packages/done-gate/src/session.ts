// What the gate remembers of a session: the trees that it compares with, and what it has already said.
import path from "node:path";
import type { HookContext } from "@checkrein/contracts";
import { recordFormat } from "@checkrein/contracts/schema";
import { Snapshots, findRepository } from "@checkrein/workspace";
import * as z from "zod/mini";
import { disposableIn } from "./paths.js";

const redSchema = z.object({
  tree: z.string(),
  status: z.enum(["fail", "unverified"]),
  summary: z.string(),
  /** One per failure, to know it again. */
  marks: z.array(z.string()),
});
export type Red = z.infer<typeof redSchema>;

const stateSchema = z.object({
  baseline: z.object({ tree: z.string(), commit: z.optional(z.string()) }),
  /** The tree when this turn began, or when the last one ended. A change from it arms the gate. */
  turnStart: z.string(),
  /** The start of an earlier turn that ended without a verdict. */
  unjudgedSince: z.optional(z.string()),
  /** Blocks in a row, and the verdict behind the last of them. */
  blocks: z.number(),
  blockedOn: z.optional(redSchema),
  /** The marks of the failures that the human has been told about. */
  told: z.array(z.string()),
});
export type GateState = z.infer<typeof stateSchema>;

const GATE = "gate";
const stateFormat = recordFormat(1, stateSchema);

export function readState({ sessionRecords }: HookContext): GateState | undefined {
  return sessionRecords.read(GATE, stateFormat);
}

export function writeState({ sessionRecords }: HookContext, state: GateState): void {
  sessionRecords.write(GATE, stateFormat, state);
}

/** Undefined outside git. */
export function openSnapshots({ root, env, sessionRecords }: HookContext, signal: AbortSignal): Snapshots | undefined {
  const repository = findRepository(root);
  const store = path.join(sessionRecords.folder, "objects");
  return repository && new Snapshots(repository, { store, env, signal, isDisposable: disposableIn(root) });
}

export function freshState(tree: string, commit: string | undefined): GateState {
  return { baseline: { tree, commit }, turnStart: tree, blocks: 0, told: [] };
}

const TURN_START_MS = 50_000;

export async function startTurn(context: HookContext): Promise<void> {
  const snapshots = openSnapshots(context, AbortSignal.timeout(TURN_START_MS));
  if (!snapshots) return;
  const state = readState(context);
  const tree = await snapshots.take();
  if (!state) {
    writeState(context, freshState(tree, await snapshots.resolve("HEAD")));
    return;
  }
  // The last turn was interrupted, or left work running. What changed since it began has had no verdict.
  const wasCutShort = typeof context.turn.wroteAt === "number" && tree !== state.turnStart;
  const unjudgedSince = state.unjudgedSince ?? (wasCutShort ? state.turnStart : undefined);
  writeState(context, { baseline: state.baseline, turnStart: tree, unjudgedSince, blocks: 0, told: state.told });
}
