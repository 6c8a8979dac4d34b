import type { EvidenceSettings } from "@checkrein/contracts/workflow";

export const APEX_EVIDENCE: EvidenceSettings = {};
