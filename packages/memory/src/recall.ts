// Searching alone, which is quick to load.
export type { MemoryItem } from "./recall/entries.js";
export { formatRecall } from "./recall/lines.js";
export { DEFAULT_RANKING, type Leg, type Ranking } from "./recall/ranking.js";
export { recall, recallMap, type Recall, type RecallOptions } from "./recall/recall.js";
export type { Recalled, RecallRequest } from "./recall/search.js";
export { parseAsOf, type Stamp } from "./written/stamp.js";
