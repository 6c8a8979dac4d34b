// What each parked node waits for, and the release that answers it.
import path from "node:path";
import { LOCAL_FOLDER } from "@checkrein/contracts";
import { recordFormat } from "@checkrein/contracts/schema";
import type { JsonSchema } from "@checkrein/graph-compiler";
import type { Launch } from "@checkrein/graph-compiler/engine";
import { RecordFolder, fingerprint, makeIgnoredFolder } from "@checkrein/workspace";
import * as z from "zod/mini";
import { GRAPH_FOLDER } from "../layout.js";
import { rowsWith, type StoredSummary } from "../records/summary.js";

export interface Park {
  campaign: string;
  node: string;
  /** The run that last stopped here, and its campaign's file. */
  runId: string;
  file: string;
  instructions: string;
  contract: string;
  schema: JsonSchema;
  /** The hash of what was asked. Empty for a park that another tool made, whose release answers any request. */
  request: string;
  /** `lastChecked` is in epoch seconds. */
  wait?: { check: string; everyMinutes: number; deadline?: string; lastChecked: number };
  /** It serves one run, which `usedBy` names once there is one. */
  release?: { by: string; when: string; proof: unknown; usedBy?: string };
  /** Releases that no run used before the request changed, oldest first, each with what it answered. */
  unused?: { by: string; when: string; proof: unknown; instructions: string }[];
  /** The files that proofs were read from, relative to the root. They are no part of the work. */
  proofFiles?: string[];
}

const PARKS = "parks";

const format = recordFormat<Park>(1, () => {
  const [text, maybeText] = [z.string(), z.optional(z.string())];
  return z.object({
    campaign: text,
    node: text,
    runId: text,
    file: text,
    instructions: text,
    contract: text,
    schema: z.record(text, z.unknown()),
    request: text,
    wait: z.optional(
      z.object({
        check: text,
        everyMinutes: z.number().check(z.positive()),
        deadline: z.optional(text.check(z.refine((time) => !Number.isNaN(Date.parse(time))))),
        lastChecked: z.number(),
      }),
    ),
    release: z.optional(z.object({ by: text, when: text, proof: z.unknown(), usedBy: maybeText })),
    unused: z.optional(z.array(z.object({ by: text, when: text, proof: z.unknown(), instructions: text }))),
    proofFiles: z.optional(z.array(text)),
  });
});

/** `damaged` names the files that could not be read. */
export function readParks(root: string): { parks: Park[]; damaged: string[] } {
  const records = new RecordFolder(path.join(root, GRAPH_FOLDER));
  const read = records
    .list(PARKS)
    .sort()
    .map((name) => records.read(name, format) ?? `${GRAPH_FOLDER}/${name}.json`);
  return {
    parks: read.filter((one) => typeof one !== "string"),
    damaged: read.filter((one) => typeof one === "string"),
  };
}

export function writePark(root: string, park: Park): void {
  makeIgnoredFolder(path.join(root, LOCAL_FOLDER));
  new RecordFolder(path.join(root, GRAPH_FOLDER)).write(nameOf(park), format, park);
}

/** Where a park is kept, relative to the root. */
export function parkFile(park: Pick<Park, "campaign" | "node">): string {
  return `${GRAPH_FOLDER}/${nameOf(park)}.json`;
}

function nameOf({ campaign, node }: Pick<Park, "campaign" | "node">): string {
  return `${PARKS}/${node}-${fingerprint(campaign)}`;
}

/** Those that no other run has used. */
export function releasesFor(root: string, campaign: string, runId?: string): Launch["releases"] {
  const own = readParks(root).parks.filter((park) => park.campaign === campaign);
  return Object.fromEntries(
    own.flatMap(({ node, request, release }) =>
      release && (release.usedBy ?? runId) === runId
        ? [[node, { proof: release.proof, request: request || undefined }]]
        : [],
    ),
  );
}

export function proofFilesIn(root: string): string[] {
  return readParks(root).parks.flatMap(({ proofFiles = [] }) => proofFiles);
}

export function updateParks(root: string, summary: StoredSummary, { runId, file }: Pick<Park, "runId" | "file">): void {
  const { campaign, requests = [], waits = [] } = summary;
  const released = rowsWith(summary, "RELEASED").map(({ node }) => node);
  const own = readParks(root).parks.filter((park) => park.campaign === campaign);
  for (const park of own) {
    if (park.release && released.includes(park.node))
      writePark(root, { ...park, release: { ...park.release, usedBy: runId } });
  }
  for (const { node, instructions, contract, schema, request } of requests) {
    const earlier = own.find((park) => park.node === node);
    const waiting = earlier?.release?.usedBy === undefined ? earlier?.release : undefined;
    // A person may have answered this very request while the run went on.
    if (waiting && earlier?.request === request) continue;
    // A proof may be all that is left of an act that cannot be repeated.
    const unused =
      earlier && waiting
        ? [...(earlier.unused ?? []), { ...waiting, instructions: earlier.instructions }]
        : earlier?.unused;
    const kept = { unused, proofFiles: earlier?.proofFiles };
    const { check, everyMinutes = 1, deadline } = waits.find((wait) => wait.node === node) ?? {};
    const wait = check === undefined ? undefined : { check, everyMinutes, deadline, lastChecked: 0 };
    writePark(root, { campaign, node, runId, file, instructions, contract, schema, request, wait, ...kept });
  }
}
