// The hosts whose tool events the resident hook answers.
import { claudeCode } from "@checkrein/adapters-claude";
import { claudeCodeResident } from "@checkrein/adapters-claude/resident";
import type { ResidentProtocol } from "@checkrein/contracts";

export const RESIDENT_HOST = claudeCode;
export const RESIDENT_PROTOCOL: ResidentProtocol = claudeCodeResident;

/** In a request's `_meta`: the time to go by, in epoch milliseconds. The simulator sets it. */
export const NOW_KEY = "checkrein/now";
