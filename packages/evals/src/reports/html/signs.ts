import type { Sign } from "@checkrein/page";
import type { Outcome } from "../../types/records.js";

export const SIGNS: Record<Outcome | "pending", Sign> = {
  passed: { tone: "good", symbol: "✓", label: "passed" },
  failed: { tone: "bad", symbol: "✕", label: "failed" },
  "infra-error": { tone: "warn", symbol: "!", label: "infrastructure error" },
  ungraded: { tone: "plain", symbol: "?", label: "ungraded" },
  pending: { tone: "plain", symbol: "·", label: "pending" },
};
