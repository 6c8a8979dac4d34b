import type { SurroundingsSettings } from "@checkrein/contracts/workflow";

export const APEX_SURROUNDINGS: SurroundingsSettings = {};
