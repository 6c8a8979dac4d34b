// The ratchets that `checkrein ratchet` knows, in the order they run: quickest first.
import type { Ratchet } from "@checkrein/contracts";

export const RATCHETS: readonly Ratchet[] = [];
