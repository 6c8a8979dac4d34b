// Why a ratchet was loosened. Each reason is a file of its own, so branches never conflict over them.
import { PROJECT_FOLDER, badUsage, type RatchetContext } from "@checkrein/contracts";
import { fields, parseJsonc } from "@checkrein/contracts/schema";
import { sha256 } from "@checkrein/workspace";
import * as z from "zod/mini";
import { firstVersion, formatBaseline } from "./files.js";

const FOLDER = `${PROJECT_FOLDER}/accepted`;

const SHORTEST_REASON = 20;
const A_REASON = `a reason of ${SHORTEST_REASON} characters or more`;

export interface Acceptance {
  ratchet: string;
  reason: string;
  /** The findings that it answers for. */
  ids: string[];
}

export const reasonSchema = (): z.ZodMiniString =>
  z.string(A_REASON).check(z.refine((text) => text.trim().length >= SHORTEST_REASON, A_REASON));

export function requireReason(reason: string): string {
  if (reason.trim().length >= SHORTEST_REASON) return reason.trim();
  throw badUsage(`--reason must be ${A_REASON}, for whoever reviews the change.`);
}

/** Those that the change added. An older one has been used, and accepts nothing more. */
export function newAcceptances({ change }: RatchetContext, ratchet: string): (Acceptance & { file: string })[] {
  const added = change.files.filter(({ path, kind }) => kind === "added" && path.startsWith(`${FOLDER}/${ratchet}-`));
  return added.flatMap(({ path: name, after: text }) => {
    if (text === undefined || !name.endsWith(".json")) return [];
    const schema = fields({
      version: firstVersion(),
      ratchet: z.literal(ratchet, `"${ratchet}"`),
      reason: reasonSchema(),
      ids: z.array(z.string("a finding's id"), "a list of ids"),
    });
    return { ...parseJsonc({ name, text }, schema), file: name };
  });
}

/** The occasion is part of the name, so that giving the same reason a second time makes a new file. */
export function acceptanceFile(acceptance: Acceptance, occasion: string): Record<string, string> {
  const text = formatBaseline(acceptance);
  return { [`${FOLDER}/${acceptance.ratchet}-${sha256(occasion + text).slice(0, 10)}.json`]: text };
}
