// Codex as a bare model.
import { codexDriver } from "@checkrein/adapters-codex/driver";
import type { AgentDriver } from "@checkrein/adapters-core/driver";

const FLAGS = ["--ephemeral", "--skip-git-repo-check", "--ignore-user-config", "--ignore-rules"];

/** Codex has no one switch for tools. These are set with `-c`, which unlike `--disable` accepts a name it lacks. */
const FEATURES_OFF = ["shell_tool", "unified_exec", "multi_agent", "apps", "plugins", "hooks", "memories"];
const SETTINGS = ["web_search=disabled", "project_doc_max_bytes=0"];

export function bareCodex(command: string): AgentDriver {
  const settings = [...FEATURES_OFF.map((feature) => `features.${feature}=false`), ...SETTINGS];
  return codexDriver({ command, extraArgs: [...FLAGS, ...settings.flatMap((setting) => ["-c", setting])] });
}
