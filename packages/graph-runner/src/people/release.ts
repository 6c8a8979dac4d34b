// Lifting a park. It takes proof, in the node's own contract: "done" is none.
import { schemaFaultIn } from "@checkrein/adapters-core/driver";
import { badUsage, listSome } from "@checkrein/contracts";
import { faultsIn } from "@checkrein/graph-compiler/engine";
import { inboxId, resolveInboxItem } from "@checkrein/inbox";
import { readParks, writePark, type Park } from "./parks.js";

interface ReleaseOptions {
  by: string;
  /** Where the proof was read from, relative to the root. That file then makes no verifier's answer stale. */
  file?: string;
  now?: number;
}

/** The parks that nobody has released, or whose release no run has used yet. */
export function openParks(root: string): Park[] {
  return readParks(root).parks.filter(({ release }) => release?.usedBy === undefined);
}

/** Throws unless exactly one fits. */
export function findPark(root: string, node: string, campaign?: string): Park {
  const open = openParks(root);
  const [park, ...others] = open.filter((one) => one.node === node && (campaign ?? one.campaign) === one.campaign);
  if (park && others.length === 0) return park;
  const message = park
    ? `Several campaigns wait at "${node}". Name one with --campaign: ${listSome([park, ...others].map((one) => JSON.stringify(one.campaign)))}.`
    : `No run waits at "${node}". ${open.length > 0 ? `These wait: ${listSome(open.map((one) => one.node))}.` : "Nothing is parked."}`;
  throw badUsage(message);
}

/** Returns each way in which the proof falls short. With none, the park is released, and its inbox items are closed. */
export async function releasePark(
  root: string,
  park: Park,
  proof: unknown,
  { by, file, now = Date.now() }: ReleaseOptions,
): Promise<string[]> {
  const { campaign, node, contract, schema } = park;
  const faults = [...new Set([...faultsIn(proof, contract, { [contract]: schema }), ...blanksIn(proof, "")])];
  const inFull = faults.length === 0 ? await schemaFaultIn(proof, schema) : undefined;
  if (faults.length > 0 || inFull) return inFull ? [inFull] : faults;

  const proofFiles = file === undefined ? park.proofFiles : [...new Set(park.proofFiles).add(file)];
  writePark(root, { ...park, proofFiles, wait: undefined, release: { by, when: new Date(now).toISOString(), proof } });
  for (const kind of ["blocked", "wake-ready", "wake-expired"])
    resolveInboxItem(root, inboxId({ kind, campaign, node }), now);
  return [];
}

function blanksIn(value: unknown, place: string): string[] {
  if (typeof value === "string") return value.trim() === "" ? [`${place || "the proof"} is blank`] : [];
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([name, inner]) => blanksIn(inner, place ? `${place}.${name}` : name));
}
