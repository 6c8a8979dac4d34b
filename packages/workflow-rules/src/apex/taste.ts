import type { TasteSettings } from "@checkrein/contracts/workflow";

export const APEX_TASTE: TasteSettings = {};
