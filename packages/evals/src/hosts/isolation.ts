// The part of `isolation` that is the same on every host. The host's own sandbox enforces it.
import fs from "node:fs";
import path from "node:path";
import type { AgentDriver } from "@checkrein/adapters-core/driver";
import { CheckreinError } from "@checkrein/contracts";
import { findHome, isWithin, removeFolderNow } from "@checkrein/workspace";
import { copyTree } from "../tree.js";
import type { Setting } from "../types/plugins.js";
import type { HostConfig } from "./config.js";

/** Absolute paths, with symlinks resolved. */
export interface Fences {
  unreadable: string[];
  readOnly: string[];
}

const CREDENTIALS = `.ssh .gnupg .aws .azure .kube .docker/config.json .config/gcloud .config/gh .netrc .npmrc .pypirc
  .git-credentials .claude.json .gemini Library/Keychains`.split(/\s+/);

/** Credentials, transcripts and memory. The rest of these folders must stay readable for the hosts' shells to start. */
const IN_HOST_FOLDERS = [
  ["CLAUDE_CONFIG_DIR", ".claude", ".credentials.json projects history.jsonl file-history agent-memory CLAUDE.md"],
  ["CODEX_HOME", ".codex", "auth.json sessions archived_sessions history.jsonl memories"],
] as const;

/** Throws if a folder that must be readable overlaps one that must not be. */
export function fencesFor(config: HostConfig, { rootDir, runsRoot, env: outer }: Setting): Fences {
  const env = { ...outer, ...config.env };
  const home = findHome(env);
  const ofHosts = IN_HOST_FOLDERS.flatMap(([variable, folder, names]) =>
    names.split(" ").map((name) => path.resolve(env[variable] ?? path.join(home, folder), name)),
  );
  const unreadable = [runsRoot, ...CREDENTIALS.map((file) => path.join(home, file)), ...ofHosts].map(real);
  const named = [...(config.isolation?.allowRead ?? []), ...config.addDirs, ...(config.pluginDirs ?? [])];
  const readOnly = named.map((folder) => real(path.resolve(rootDir, folder)));
  for (const folder of readOnly) {
    const hidden = unreadable.find((other) => isWithin(folder, other) || isWithin(other, folder));
    if (hidden === undefined) continue;
    throw new CheckreinError(
      "CHECKREIN_BAD_DEFINITION",
      `"isolation" hides ${hidden}, so ${folder} cannot be in "allowRead", "addDirs" or "pluginDirs". Name a folder that does not overlap it.`,
    );
  }
  return { unreadable, readOnly };
}

/** Copies the workspace to `copy`. The function that it returns makes the workspace what the copy has become. */
export function lendWorkspace(workspace: string, copy: string): () => void {
  copyTree(workspace, copy);
  return () => {
    for (const name of fs.readdirSync(workspace)) removeFolderNow(path.join(workspace, name));
    copyTree(copy, workspace);
  };
}

/** Denies, without asking the answerer, the approvals that would let the agent out of its sandbox. */
export function withoutEscapes(driver: AgentDriver, escapes: RegExp): AgentDriver {
  const reason = "This run is isolated. Work inside the workspace.";
  return {
    ...driver,
    run: ({ onInterrupt, ...task }) =>
      driver.run({
        ...task,
        onInterrupt:
          onInterrupt &&
          ((interrupt, signal) =>
            interrupt.kind === "approve" && escapes.test(interrupt.request)
              ? { kind: "approve", approved: false, reason }
              : onInterrupt(interrupt, signal)),
      }),
  };
}

function real(file: string): string {
  if (fs.existsSync(file)) return fs.realpathSync(file);
  const parent = path.dirname(file);
  return parent === file ? file : path.join(real(parent), path.basename(file));
}
