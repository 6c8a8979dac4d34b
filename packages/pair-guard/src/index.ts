export { ACKS_FILE, addAck, parseAcks, pruneAcks, type Ack } from "./acks.js";
export { checkPairs, type CheckOptions, type PairsReport } from "./check.js";
export { alarmsOf, type Alarm } from "./co-change.js";
export { hashFiles } from "./hash.js";
export { pairGuard } from "./inspector.js";
export { listPairs, type ListedPair } from "./list.js";
export { PAIRS_FILE, choosePairs, parsePairs, readPairs, type Bite, type Differential, type Pair } from "./manifest.js";
export { suggestPairs, type ScanOptions, type Suggestion } from "./scan/index.js";
export { verifyPairs } from "./verify.js";
