import { badUsage, count, isExpectedError, listSome } from "@checkrein/contracts";
import {
  ACKS_FILE,
  addAck,
  alarmsOf,
  checkPairs,
  choosePairs,
  listPairs,
  pruneAcks,
  readPairs,
  suggestPairs,
  verifyPairs,
} from "@checkrein/pair-guard";
import type { Pair, PairsReport } from "@checkrein/pair-guard";
import { withRatchetContext } from "../ratchet-context.js";
import { showPairs } from "../reports/pairs.js";
import { showChecks } from "../reports/ratchet.js";
import { oneLine, printJson } from "../terminal.js";

interface Flags {
  against?: string;
  seed?: number;
  cases?: number;
  parity?: boolean;
  json?: boolean;
}

export async function check(only: string[], flags: Flags): Promise<number> {
  const { seed, cases, against, parity: compares } = flags;
  return show(
    await withRatchetContext(flags, (context) =>
      checkPairs(context.change, context, { only, seed, cases, against, compares }),
    ),
    flags,
  );
}

export async function report(only: string[], flags: Flags): Promise<number> {
  await check(only, flags);
  return 0;
}

export async function verify(only: string[], flags: Flags): Promise<number> {
  const { seed, cases } = flags;
  return show(
    await withRatchetContext({}, async (context) =>
      verifyPairs(context, await context.change.current.list(), { only, seed, cases }),
    ),
    flags,
  );
}

function show(result: PairsReport, { json }: Flags): number {
  if (json) printJson(result);
  else showChecks([{ name: "pairs", ...result }]);
  return Number(result.result === "RED");
}

export async function list({ json }: Flags): Promise<number> {
  const pairs = await withRatchetContext({}, async ({ root, change }) =>
    listPairs(readPairs(root) ?? [], root, await change.current.list()),
  );
  if (json) printJson({ pairs });
  else showPairs(pairs);
  return 0;
}

export async function scan({ overlap }: { overlap?: number }): Promise<number> {
  const suggestions = await withRatchetContext({}, async ({ root, change }) => {
    const paths = (await change.current.list()).filter((file) => !change.roleOf(file).startsWith("test"));
    return suggestPairs({ root, paths, declared: declaredOrNone(root), overlap });
  });
  console.log(JSON.stringify(suggestions, null, 2));
  const next = " Copy those that are real into .checkrein/pairs.json, and give each a parity or a differential.";
  console.error(`${count(suggestions.length, "possible pair")}.${suggestions.length > 0 ? next : ""}`);
  return 0;
}

function declaredOrNone(root: string): Pair[] {
  try {
    return readPairs(root) ?? [];
  } catch (error) {
    if (!isExpectedError(error)) throw error;
    console.error(`Pairs that are declared already may be among these. ${error.message}`);
    return [];
  }
}

interface AckFlags extends Flags {
  why?: string;
  sha?: string;
  prune?: boolean;
}

export function ack(id: string | undefined, flags: AckFlags): Promise<number> {
  const { why, prune, json } = flags;
  return withRatchetContext(flags, async ({ root, change }) => {
    const pairs = readPairs(root) ?? [];
    if (prune && id === undefined) {
      const pruned = await pruneAcks(root, await alarmsOf(pairs, change, root));
      if (json) printJson({ pruned });
      else console.log(`Removed ${count(pruned.length, "spent ack")}.`);
      return 0;
    }
    if (id === undefined || why === undefined)
      throw badUsage('Give a pair and a reason, as in `checkrein pairs ack <pair> --why "…"`, or only --prune.');

    const [alarm] = await alarmsOf(choosePairs(pairs, [id]), change, root);
    const sha = flags.sha ?? alarm?.sha;
    if (sha === undefined) {
      const fix = "If the change is committed, add --against <ref>, or the --sha that the alarm printed.";
      throw badUsage(`"${id}" has no one-sided change to acknowledge. ${fix}`);
    }
    const entry = { pair: id, source_sha: sha, why: why.trim() };
    await addAck(root, entry);
    const files = sha === alarm?.sha ? listSome(alarm.files) : "those files";
    if (json) printJson({ ack: entry });
    else console.log(oneLine(`Acknowledged, until the next edit of ${files}. Commit ${ACKS_FILE} with the change.`));
    return 0;
  });
}
