import type { Command } from "commander";
import { JSON_FLAG, action } from "./verb.js";

export function addPromptAuditVerb(program: Command): void {
  program
    .command("prompt-audit")
    .description("find shouting, contradictions and other noise in prompts")
    .argument(
      "[path...]",
      "folders, and .md or .txt files (default: the project's agents, commands, skills and instructions)",
    )
    .option("--strict", "exit 1 if there is a finding")
    .option("--allowlist <file>", "the findings to allow (default: .checkrein/prompt-audit.json)")
    .option(...JSON_FLAG)
    .action(action(() => import("../commands/prompt-audit.js"), "promptAudit"));
}
