import type { RuleInfo } from "../types.js";

export const RULES: readonly RuleInfo[] = [
  { id: "protected/config", level: "ask", summary: "Changing the config." },
  { id: "protected/wiring", level: "ask", summary: "Changing the hook wiring." },
  { id: "protected/approve", level: "block", summary: "An agent approving its own action." },
  { id: "install/system", level: "ask", summary: "Installing system packages." },
];
