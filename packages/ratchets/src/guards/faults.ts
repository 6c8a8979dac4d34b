// What can be told about a guard without running anything.
import path from "node:path";
import type { Finding, RatchetContext } from "@checkrein/contracts";
import { resolveInside } from "@checkrein/workspace";
import { MANIFEST, guardFinding, type Guard } from "./files.js";
import { presenceOf } from "./presence.js";
import { findProof } from "./proof.js";

/** Unlike the context's own reader, it follows a link, as the sabotage does. */
export function readThrough(context: RatchetContext, file: string): string | undefined {
  const target = resolveInside(context.root, file);
  return target === undefined ? undefined : context.read(path.relative(context.root, target));
}

export async function faultsOf(entry: Guard, context: RatchetContext): Promise<Finding[]> {
  const { id, guard, proof, protects } = entry;
  const { root } = context;
  const findings =
    resolveInside(root, guard.file) === resolveInside(root, proof.file)
      ? [
          guardFinding(id, "same_file", "is in the same file as its proof, so one edit could drop both.", {
            fix: "Move the test to a file of its own.",
          }),
        ]
      : [await codeFault(entry, context), await proofFault(entry, context)];
  return findings.flatMap((finding) => (finding ? { ...finding, detail: `It protects: ${protects}` } : []));
}

async function codeFault(
  { id, guard: { file, contains } }: Guard,
  context: RatchetContext,
): Promise<Finding | undefined> {
  const placeIn = async (text: string | undefined): Promise<string | undefined> =>
    text === undefined ? undefined : (await presenceOf(contains, file, text))?.place;
  const place = await placeIn(readThrough(context, file));
  if (place === "code") return undefined;
  // The text may be a message, which always was in a string.
  if (place === "string" && (await placeIn(await context.change.base.read(file, Infinity))) !== "code")
    return undefined;
  const fate = place ? `is only in a ${place} now` : "is not in this file";
  const fix = `Put it back. If it moved, point its entry in ${MANIFEST.path} to the new place.`;
  return guardFinding(id, "gone", `is gone: \`${contains}\` ${fate}.`, { file, fix });
}

async function proofFault(entry: Guard, context: RatchetContext): Promise<Finding | undefined> {
  const { file, test } = entry.proof;
  const proof = await findProof(entry, readThrough(context, file));
  if (proof.state === "runs") return undefined;
  const fates = {
    missing: "is not in this file",
    skipped: "is skipped",
    inverted: "is expected to fail",
    unparsed: "is in a file that does not parse",
  };
  const fix = `Make that test run again. If it moved or was renamed, correct its entry in ${MANIFEST.path}.`;
  const finding = guardFinding(entry.id, "proof", `has no proof: the test "${test}" ${fates[proof.state]}.`, {
    file,
    line: proof.line,
    fix,
  });
  if (proof.state !== "unparsed") return finding;
  const { state } = await findProof(entry, await context.change.base.read(file, Infinity));
  return state === "unparsed" || state === "missing" ? { ...finding, status: "unchecked", fix: undefined } : finding;
}
