import { CONFIG_FILE, LAUNCHER_FILE, LOCAL_FOLDER, PROJECT_FOLDER, RESIDENT_LAUNCHER_FILE } from "@checkrein/contracts";

export type Protection = "config" | "wiring" | "waive" | "manifests" | "git" | "state" | "host";

export interface ProtectedPath {
  /** The rule is `protected/<this>`. */
  protection: Protection;
  /** A folder ends in `/`, and everything below it is protected. */
  path: string;
  /** The folders that the path starts from. */
  under: readonly ("project" | "home" | "stateHome")[];
  /** The name is also protected in any other folder, except in scratch space. */
  isEverywhere?: boolean;
  /** Names directly inside it that this row leaves out. */
  except?: readonly string[];
  /** It is protected only in a project that has this file. */
  onlyWith?: string;
}

export const PROTECTED_PATHS: readonly ProtectedPath[] = [
  { protection: "config", path: CONFIG_FILE, under: ["project"], isEverywhere: true },
  { protection: "wiring", path: LAUNCHER_FILE, under: ["project"] },
  { protection: "wiring", path: RESIDENT_LAUNCHER_FILE, under: ["project"] },
  // Either can put another server in the resident hook's place.
  { protection: "wiring", path: ".mcp.json", under: ["project"], onlyWith: RESIDENT_LAUNCHER_FILE },
  { protection: "wiring", path: ".claude.json", under: ["home"], onlyWith: RESIDENT_LAUNCHER_FILE },
  { protection: "wiring", path: ".claude/settings.json", under: ["project", "home"] },
  { protection: "wiring", path: ".claude/settings.local.json", under: ["project", "home"] },
  { protection: "wiring", path: ".codex/hooks.json", under: ["project", "home"] },
  { protection: "wiring", path: ".gemini/settings.json", under: ["project", "home"] },
  { protection: "wiring", path: ".github/hooks/", under: ["project"] },
  { protection: "wiring", path: ".github/copilot/settings.json", under: ["project"] },
  { protection: "wiring", path: ".github/copilot/settings.local.json", under: ["project"] },
  { protection: "wiring", path: ".copilot/hooks/", under: ["home"] },
  { protection: "wiring", path: ".copilot/settings.json", under: ["home"] },
  { protection: "wiring", path: ".cursor/hooks.json", under: ["project", "home"] },
  { protection: "wiring", path: ".cline/hooks/", under: ["project", "home"] },
  { protection: "wiring", path: ".clinerules/hooks/", under: ["project"] },
  { protection: "wiring", path: ".kimi-code/config.toml", under: ["home"] },
  { protection: "wiring", path: ".hermes/config.yaml", under: ["home"] },
  { protection: "wiring", path: ".hermes/shell-hooks-allowlist.json", under: ["home"] },
  { protection: "wiring", path: ".opencode/plugins/", under: ["project"] },
  { protection: "wiring", path: ".config/opencode/plugins/", under: ["home"] },
  { protection: "waive", path: `${PROJECT_FOLDER}/waivers.json`, under: ["project"] },
  {
    protection: "manifests",
    path: `${PROJECT_FOLDER}/`,
    under: ["project"],
    except: ["LESSON.md", "LESSON-archive.md", "hook.cjs", "serve.cjs", "local", "waivers.json"],
  },
  { protection: "git", path: ".git/", under: ["project"], isEverywhere: true },
  { protection: "state", path: `${LOCAL_FOLDER}/`, under: ["project"] },
  { protection: "state", path: "./", under: ["stateHome"] },
  { protection: "host", path: ".claude/plugins/", under: ["project", "home"] },
  { protection: "host", path: ".claude/logs/", under: ["project", "home"] },
  { protection: "host", path: ".claude/cache/", under: ["project", "home"] },
  { protection: "host", path: ".codex/plugins/", under: ["home"] },
  { protection: "host", path: ".codex/rules/", under: ["project", "home"] },
  { protection: "host", path: ".codex/config.toml", under: ["project", "home"] },
];

/** The folders in the home that a host lets a variable move. */
export const MOVED_BY: Readonly<Record<string, string>> = {
  ".claude": "CLAUDE_CONFIG_DIR",
  ".codex": "CODEX_HOME",
  ".copilot": "COPILOT_HOME",
  ".hermes": "HERMES_HOME",
  ".kimi-code": "KIMI_CODE_HOME",
};
