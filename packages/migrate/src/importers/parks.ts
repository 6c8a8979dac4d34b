// fluxpoint kept a release, a wait and an inbox item apart. Here they are one park, which `checkrein release` lifts.
import { isDeepStrictEqual } from "node:util";
import { WORK_FILE } from "@checkrein/contracts";
import { CONTRACTS, contractJsonSchema, type ContractName } from "@checkrein/contracts/results";
import { parseJsonc } from "@checkrein/contracts/schema";
import { parkFile, readContract, type Park } from "@checkrein/graph-runner";
import { parseWorkFile } from "@checkrein/work-file";
import { parse } from "jsonc-parser";
import * as z from "zod/mini";
import type { Draft } from "../draft.js";
import { stateFolders } from "../layouts.js";
import { parseJson } from "../merging/json.js";
import type { OldProject } from "../old-project.js";
import { omit, type Importer, type Move, type Step } from "../step.js";
import { maybeText, text, time } from "../values.js";
import { inboxRows } from "./state.js";

type Place = Pick<Park, "campaign" | "node"> & Partial<Pick<Park, "runId" | "contract" | "instructions">>;

const nodeId = (): z.ZodMiniString<string> => z.string("a node's id").check(z.regex(/^\w[\w-]*$/, "a node's id"));

export const releases: Importer = (old) => {
  const proof = z.record(z.string(), z.unknown(), "an object");
  const shape = {
    campaign: text(),
    node: nodeId(),
    contract: maybeText(undefined),
    by: maybeText("unknown"),
    when: time(),
  };
  const files = inState(old, "releases").flatMap((name) => (old.isFile(name) ? name : old.list(name)));
  return eachRecord(
    old,
    files,
    z.object({ ...shape, proof }, "an object"),
    (from, { by, when, proof: given, ...place }) => {
      const release = { by, when, proof: structuredClone(given) };
      return parkMove(old, from, place, {
        what: `the release of ${place.node}`,
        isIn: (park) =>
          [park.release, ...(park.unused ?? [])].some((one) => isDeepStrictEqual(one?.proof, release.proof)),
        // It never answers a request that checkrein has made since, but may be all that is left of an act.
        addTo: (park) =>
          park.request === "" && !park.release
            ? { ...park, wait: undefined, release }
            : { ...park, unused: [...(park.unused ?? []), { ...release, instructions: park.instructions }] },
      });
    },
  );
};

export const waits: Importer = (old) => {
  const schema = z.object(
    {
      campaign: text(),
      node: nodeId(),
      runId: maybeText(undefined),
      check: text(),
      everyMinutes: z.number("a number").check(z.positive("above zero")),
      deadline: z.nullish(time()),
      lastChecked: z._default(z.number("a number"), 0),
    },
    "an object",
  );
  return eachRecord(old, inState(old, "waits"), schema, (from, { campaign, node, runId, deadline, ...wait }) =>
    parkMove(
      old,
      from,
      { campaign, node, runId },
      {
        what: `the wait of ${node}`,
        isIn: (park) => park.wait !== undefined || park.release !== undefined || park.request !== "",
        addTo: (park) => ({ ...park, wait: { ...wait, deadline: deadline ?? undefined } }),
      },
    ),
  );
};

export const blockedNodes: Importer = (old) =>
  stateFolders(old).flatMap((folder) => {
    const source = old.read(old.nameOf(folder, "inbox.jsonl"));
    if (!source) return [];
    const latest = new Map(inboxRows(source).map(({ value }) => [value.id, value]));
    return [...latest.values()]
      .filter(({ kind, resolved, node }) => kind === "blocked" && !resolved && nodeId().safeParse(node).success)
      .map(({ campaign, node, detail }) =>
        parkMove(
          old,
          source.name,
          { campaign, node, instructions: detail },
          { what: `the park of ${node}`, isIn: () => true, addTo: (park) => park },
        ),
      );
  });

function inState(old: OldProject, name: string): string[] {
  return stateFolders(old).flatMap((folder) => old.list(old.nameOf(folder, name)));
}

function eachRecord<Value>(
  old: OldProject,
  names: readonly string[],
  schema: z.ZodMiniType<Value>,
  toMove: (from: string, value: Value) => Move,
): Step[] {
  return names.map((name) => {
    const source = name.endsWith(".json") ? old.read(name) : undefined;
    return source ? toMove(name, parseJsonc(source, schema)) : omit(name, "It is not a JSON record, so it stays.");
  });
}

function parkMove(
  old: OldProject,
  from: string,
  place: Place,
  { what, isIn, addTo }: { what: string; isIn: (park: Park) => boolean; addTo: (park: Park) => Park },
): Move {
  const to = parkFile(place);
  const parkIn = (draft: Draft): Park | undefined => {
    const stored = draft.read(to);
    return stored === undefined ? undefined : (parseJson({ name: to, text: stored }) as Park);
  };
  return {
    kind: "move",
    from,
    to,
    what,
    carry(draft) {
      draft.write(to, `${JSON.stringify({ version: 1, ...addTo(parkIn(draft) ?? newPark(old, draft, place)) })}\n`);
    },
    lacking(draft) {
      const park = parkIn(draft);
      return park && isIn(park) ? [] : [what];
    },
  };
}

const campaignSchema = z.object({
  campaign: z.string(),
  nodes: z.array(
    z.object({
      id: z.string(),
      contract: z.optional(z.string()),
      release: z.optional(z.object({ instructions: z.string() })),
    }),
  ),
});

/** What is asked, and in which contract, is in the campaign's own file. A run checks the proof against that again. */
function newPark(old: OldProject, draft: Draft, place: Place): Park {
  const { campaign, node, runId = "" } = place;
  const files = [...new Set([...draft.files, ...old.list(".")])].filter((name) => /^WORK(\.[^/]+)?\.md$/.test(name));
  const [found] = files.flatMap((file) => {
    const ir = campaignSchema.safeParse(parse(parseWorkFile(draft.read(file) ?? "")?.campaign?.text ?? "")).data;
    return ir?.campaign === campaign ? ir.nodes.filter(({ id }) => id === node).map((one) => ({ ...one, file })) : [];
  });
  const contract = found?.contract ?? place.contract ?? "object";
  const builtIn = Object.hasOwn(CONTRACTS, contract)
    ? contractJsonSchema(contract as ContractName)
    : { type: "object" };
  return {
    campaign,
    node,
    runId,
    file: found?.file ?? WORK_FILE,
    instructions: found?.release?.instructions ?? place.instructions ?? "",
    contract,
    schema: readContract(old.root, contract) ?? { ...builtIn },
    request: "",
  };
}
