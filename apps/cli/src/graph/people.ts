// The verbs for the person whom a campaign waits on.
import { badUsage, clip, isExpectedError, stripTerminalCodes } from "@checkrein/contracts";
import { parseJsonc, type SourceFile } from "@checkrein/contracts/schema";
import { fieldsOf, listOf, typesOf } from "@checkrein/graph-compiler/engine";
import {
  LEDGER_FILE,
  findPark,
  openParks,
  pollWaits,
  readLedger,
  rearmEffect,
  releasePark,
  resumeCommand,
  settleEffect,
  type Park,
} from "@checkrein/graph-runner";
import { git, requireRepository } from "@checkrein/workspace";
import * as z from "zod/mini";
import { readInput } from "../input.js";
import { projectRoot, requirePerson } from "../project.js";
import { oneLine, paint, printJson } from "../terminal.js";
import { fileFromRoot } from "./campaign.js";
import { redirectedFiles } from "./redirection.js";

interface Flags {
  campaign?: string;
  json?: boolean;
}

export async function release(
  node: string | undefined,
  file: string | undefined,
  { list, by, campaign, json }: Flags & { list?: boolean; by?: string },
): Promise<number> {
  const root = projectRoot();
  if (node === undefined || list) {
    const parks = openParks(root).filter((park) => park.node === (node ?? park.node));
    if (json) printJson({ parks });
    else console.log(parks.map(describePark).join("\n\n") || "Nothing is parked.");
    return 0;
  }
  // Another agent may pass on what its user gave it. A campaign's own has no user to ask.
  if (process.env.CHECKREIN_GRAPH_NODE) requirePerson("release a parked node");
  const park = findPark(root, node, campaign);
  console[json ? "error" : "log"](`${describePark({ ...park, release: undefined })}\n`);
  const proof = proofIn(readInput("proof", file));
  const name = by ?? (await git(["config", "user.name"], { cwd: root, okExits: [1] })).trim();
  const [source] = file === undefined || file === "-" ? await redirectedFiles(root, [0]) : [fileFromRoot(file, root)];
  const faults =
    typeof proof === "string" ? [proof] : await releasePark(root, park, proof, { by: name || "unknown", file: source });
  if (json) printJson({ released: faults.length === 0, node, faults });
  else if (faults.length === 0) console.log(`Released. \`${resumeCommand(park.file)}\` goes on from here.`);
  if (faults.length > 0)
    console.error(
      [`That is no ${park.contract}, so ${node} stays parked:`, ...faults.map((fault) => `  ${oneLine(fault)}`)].join(
        "\n",
      ),
    );
  return Number(faults.length > 0);
}

/** The object, or why there is none. */
function proofIn(input: SourceFile): object | string {
  try {
    return objectIn(input);
  } catch (error) {
    if (!isExpectedError(error)) throw error;
    return `The proof must be a JSON object with the fields above. ${error.message}`;
  }
}

function objectIn(input: SourceFile): object {
  return structuredClone(parseJsonc(input, z.record(z.string(), z.unknown(), "a JSON object")));
}

function describePark({
  node,
  campaign,
  instructions,
  contract,
  schema,
  release: given,
  unused = [],
  file,
}: Park): string {
  const required = listOf(schema.required);
  const fields = [...fieldsOf(schema, schema)].map(([name, field]) => {
    const kind = listOf(field.enum).join(" or ") || typesOf(field).join(" or ");
    return `${name}${required.includes(name) ? "" : "?"}${kind && `: ${kind}`}`;
  });
  return [
    `${paint("bold", node)}, in ${clip(campaign, 200)}`,
    stripTerminalCodes(instructions),
    paint(
      "dim",
      given
        ? `Released by ${clip(given.by, 80)}. \`${resumeCommand(file)}\` goes on from here.`
        : oneLine(`The proof is a ${contract}: { ${fields.join(", ")} }`),
    ),
    ...unused.map(({ by, when, proof }) =>
      oneLine(
        `Unused, as the request has changed since ${by} gave it on ${when.slice(0, 10)}: ${JSON.stringify(proof)}`,
      ),
    ),
  ].join("\n");
}

export async function wake({ force, timeout, json }: Flags & { force?: boolean; timeout?: number }): Promise<number> {
  const { waits, malformed } = await pollWaits(projectRoot(), { force, timeoutMs: timeout });
  const [ready, waiting, expired] = ["ready", "waiting", "expired"].map(
    (wanted) => waits.filter(({ state }) => state === wanted).length,
  );
  for (const file of malformed) console.error(`checkrein: ${file} is malformed. Delete it, and resume its run.`);
  if (json) printJson({ ready, waiting, expired, waits, malformed });
  else
    console.log(
      [
        ...waits.map(({ node, state, detail }) => `${node}  ${state}  ${detail}`),
        `${ready} ready, ${waiting} waiting, ${expired} expired.`,
      ].join("\n"),
    );
  return malformed.length > 0 ? 2 : 0;
}

export function ledger({ json }: Flags): number {
  const entries = readLedger(requireRepository(".").root);
  const lines = entries.map(({ when, node, state, campaign, runId, evidence = "" }) =>
    `${oneLine(`${when.slice(0, 16)}  ${node}`)}  ${state === "fired" ? "fired" : paint("red", "MAY HAVE FIRED")}  ${oneLine(runId)}  ${clip(campaign, 60)}\n  ${clip(evidence, 200)}`.trimEnd(),
  );
  if (json) printJson({ entries });
  else console.log(lines.join("\n") || "Nothing has fired.");
  return 0;
}

export async function rearm(node: string, { reason, campaign, json }: Flags & { reason: string }): Promise<number> {
  requirePerson("re-arm an irreversible node");
  if (reason.trim() === "") throw badUsage("--reason must say why it is safe to fire again.");
  const entries = await rearmEffect(requireRepository(".").root, node, { reason, campaign });
  if (json) printJson({ entries });
  else console.log(`${node} fires again in the next run that confirms it. Commit ${LEDGER_FILE}.`);
  return 0;
}

export async function settle(node: string, file: string | undefined, { campaign, json }: Flags): Promise<number> {
  requirePerson("settle an irreversible node");
  const entries = await settleEffect(requireRepository(".").root, node, {
    result: objectIn(readInput("result", file)),
    campaign,
  });
  if (json) printJson({ entries });
  else console.log(`${node} counts as fired, and a resumed run gets that result. Commit ${LEDGER_FILE}.`);
  return 0;
}
