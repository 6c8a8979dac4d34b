// What the gate remembers of a session: the trees that it compares with, and what it has already said.
import path from "node:path";
import type { HookContext } from "@checkrein/contracts";
import { recordFormat } from "@checkrein/contracts/schema";
import { Snapshots, findRepository, hasErrorCode } from "@checkrein/workspace";
import * as z from "zod/mini";
import { arrivalsBetween, graft, positionOf, type Position } from "./baseline.js";
import { disposableIn } from "./paths.js";
import { waiversAdded } from "./waivers/in-force.js";
import { suspectWaivers } from "./waivers/trust.js";

const redSchema = z.object({
  tree: z.string(),
  status: z.enum(["fail", "unverified"]),
  summary: z.string(),
  /** To know each failure again. */
  marks: z.array(z.string()),
  /** To know the very same report again. */
  reportHash: z.string(),
  /** For the Evidence table, should this turn out to be the last word. */
  row: z.optional(z.object({ outcome: z.string(), claim: z.string(), proof: z.string() })),
});
export type Red = z.infer<typeof redSchema>;

const maybeText = z.optional(z.string());
const stateSchema = z.object({
  baseline: z.object({ tree: z.string(), commit: maybeText }),
  position: z.object({ head: maybeText, branch: maybeText, tips: z.array(z.string()) }),
  /** The tree when this turn began, or when the last one ended. A change from it arms the gate. */
  turnStart: z.string(),
  /** The start of an earlier turn that ended without a verdict. */
  unjudgedSince: maybeText,
  /** Blocks in a row, and the verdict behind the last of them. */
  blocks: z.number(),
  blockedOn: z.optional(redSchema),
  /** The marks of the failures that the human has been told about. */
  told: z.array(z.string()),
  hasSaidNoChecks: z.boolean(),
});
export type GateState = z.infer<typeof stateSchema>;

/** What the gate needs of a session, whether a host's hooks or the loop run it. */
export type GateSession = Pick<HookContext, "root" | "env" | "projectRecords" | "sessionRecords">;

const GATE = "gate";
const stateFormat = recordFormat(1, stateSchema);

export function readState({ sessionRecords }: GateSession): GateState | undefined {
  return sessionRecords.read(GATE, stateFormat);
}

export function writeState({ sessionRecords }: GateSession, state: GateState): void {
  sessionRecords.write(GATE, stateFormat, state);
}

/** Undefined outside git. */
export function openSnapshots({ root, env, sessionRecords }: GateSession, signal?: AbortSignal): Snapshots | undefined {
  const repository = findRepository(root);
  const store = path.join(sessionRecords.folder, "objects");
  return repository && new Snapshots(repository, { store, env, signal, isDisposable: disposableIn(root) });
}

export function freshState(tree: string, position: Position): GateState {
  return {
    baseline: { tree, commit: position.head },
    position,
    turnStart: tree,
    blocks: 0,
    told: [],
    hasSaidNoChecks: false,
  };
}

/** Moves the state's trees over the commits that have come in from elsewhere. */
export async function catchUp(snapshots: Snapshots, state: GateState, position: Position): Promise<GateState> {
  let { baseline, turnStart, unjudgedSince } = state;
  for (const { from, to, commit } of await arrivalsBetween(snapshots, state.position, position)) {
    baseline = { tree: await graft(snapshots, baseline.tree, from, to), commit };
    turnStart = await graft(snapshots, turnStart, from, to);
    unjudgedSince &&= await graft(snapshots, unjudgedSince, from, to);
  }
  return { ...state, baseline, turnStart, unjudgedSince, position };
}

/** Notes the waivers that appeared while the agent worked. An invalid file is reported by the verdict. */
export async function noteAgentWaivers(snapshots: Snapshots, context: GateSession, since: string): Promise<void> {
  try {
    suspectWaivers(context.projectRecords, await waiversAdded(snapshots, since));
  } catch (error) {
    if (!hasErrorCode(error, "CHECKREIN_BAD_FILE")) throw error;
  }
}

const TURN_START_MS = 50_000;

/** `wasInterrupted` says that the agent may have written since its last verdict. Undefined outside git. */
export async function startTurn(context: GateSession, wasInterrupted: boolean): Promise<GateState | undefined> {
  const snapshots = openSnapshots(context, AbortSignal.timeout(TURN_START_MS));
  if (!snapshots) return undefined;
  const stored = readState(context);
  const [tree, position] = await Promise.all([snapshots.take(), positionOf(snapshots)]);
  const isUsable =
    stored && (stored.turnStart === tree || (await snapshots.canRead(stored.baseline.tree, stored.turnStart)));
  const carried = isUsable
    ? await carryOver(snapshots, context, stored, { tree, position, wasInterrupted })
    : freshState(tree, position);
  const state = { ...carried, position, turnStart: tree, blocks: 0, blockedOn: undefined };
  writeState(context, state);
  return state;
}

async function carryOver(
  snapshots: Snapshots,
  context: GateSession,
  stored: GateState,
  { tree, position, wasInterrupted }: { tree: string; position: Position; wasInterrupted: boolean },
): Promise<GateState> {
  if (!wasInterrupted) {
    // Nothing of the agent's has run since its last stop, so whatever changed is the person's.
    const commit = position.head === stored.position.head ? stored.baseline.commit : position.head;
    return {
      ...stored,
      baseline: { tree: await graft(snapshots, stored.baseline.tree, stored.turnStart, tree), commit },
    };
  }
  // The last turn was interrupted, or left work running. What changed since it began has had no verdict.
  const state = await catchUp(snapshots, stored, position);
  if (state.turnStart === tree) return state;
  await noteAgentWaivers(snapshots, context, state.turnStart);
  return { ...state, unjudgedSince: state.unjudgedSince ?? state.turnStart };
}
