// Recall for each prompt. An irrelevant lesson misleads, so a result must clearly match.
import type { Answer, HookContext, HookEvent } from "@checkrein/contracts";
import { wordCounter } from "../recall/lexical.js";
import { resultLines } from "../recall/lines.js";
import { search } from "../recall/search.js";
import { markStale } from "../recall/staleness.js";
import { ADVISORY } from "../wording.js";
import { takeRested } from "./cooldown.js";
import { indexForHook } from "./hook-index.js";

const LONGEST_QUERY = 512;
const MOST_RESULTS = 3;
const MOST_BYTES = 1200;
const FEWEST_WORDS = 2;

export async function recallForPrompt(event: HookEvent<"prompt">, context: HookContext): Promise<Answer | undefined> {
  const { root, now } = context;
  const { index, caveat } = await indexForHook(root);
  if (!index) return undefined;
  const query = event.text.slice(0, LONGEST_QUERY);
  // A hook has no embedder and a prompt names no `files`, so no second leg can vouch for a result.
  const wordsIn = wordCounter(index, query);
  const { results } = search(index, { query }, { root, now, isWanted: (_, item) => wordsIn(item) >= FEWEST_WORDS });
  const given = await markStale(takeRested(results, MOST_RESULTS, event, context), root);
  if (given.length === 0) return undefined;
  const heading = `${ADVISORY}${caveat ? `. ${caveat}` : ":"}`;
  return { ownedContext: [heading, ...resultLines(given, MOST_BYTES - heading.length)].join("\n") };
}
