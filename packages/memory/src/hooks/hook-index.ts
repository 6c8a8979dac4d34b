import { freshIndex, readStoredIndex } from "../recall/cache.js";
import type { SearchIndex } from "../recall/search-index.js";

/** Sources of this size are indexed in a fraction of a second. */
const QUICK_TO_INDEX = 1024 * 1024;

/** A hook builds the index only if that is quick. Else it makes do with the one that there is, if any, and says so. */
export async function indexForHook(root: string): Promise<{ index?: SearchIndex; caveat?: string }> {
  const stored = readStoredIndex(root);
  if (stored.state === "current" || stored.sources.size <= QUICK_TO_INDEX)
    return { index: (await freshIndex(stored)).index };
  const problem = stored.index ? "is out of date" : `is ${stored.state}`;
  return { index: stored.index, caveat: `The memory index ${problem}. \`checkrein memory build\` builds it.` };
}
