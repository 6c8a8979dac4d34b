import type { ResponseSettings } from "@checkrein/contracts/workflow";

export const APEX_RESPONSES: ResponseSettings = {};
