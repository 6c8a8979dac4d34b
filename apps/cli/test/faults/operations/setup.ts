import { campaignProject } from "../../graph-project.js";
import { governed, scratch } from "../../harness.js";
import { EARLY_FLUXPOINT, FLUXPOINT, FUSENGINE } from "../../old-projects.js";
import type { Operation } from "../operation.js";

const OWN_FILES = {
  ".claude/settings.json": '{\n  "permissions": { "allow": ["Bash(mine)"] }\n}\n',
  ".mcp.json": '{ "mcpServers": { "mine": { "command": "mine" } } }\n',
  "package.json": '{ "scripts": { "test": "node --test" } }\n',
};
const KEPT = { ".claude/settings.json": "Bash(mine)", ".mcp.json": '"mine"' };

/** A few of each kind of file, from all three layouts at once. */
function oldProject() {
  const later = Object.entries(FLUXPOINT).filter(([name]) => /secrets|gates|irreversible|releases|logs/.test(name));
  return campaignProject({ ...FUSENGINE, ...EARLY_FLUXPOINT, ...Object.fromEntries(later) });
}

export const SETUP: Operation[] = [
  {
    name: "init",
    covers: {
      "cli/commands/init": /hook\.cjs$/,
      "cli/setup/edits": /settings\.json$/,
      "cli/setup/launcher": /installs-v1/,
      "workspace/files": /\.tmp$/,
    },
    setUp: () => ({
      project: scratch({ files: OWN_FILES }),
      args: ["init", "claude-code", "--yes", "--work", "--resident"],
      leaves: { ...KEPT, ".checkrein/setup.json": "claude-code" },
      rival: { args: ["init", "codex", "--yes"], leaves: { ".checkrein/setup.json": "codex" } },
    }),
  },
  {
    name: "uninstall",
    covers: { "cli/commands/uninstall": /\.checkrein$/ },
    setUp() {
      const project = scratch({ files: OWN_FILES });
      project.cli("init", "claude-code", "--yes", "--resident");
      return { project, args: ["uninstall", "--yes"], leaves: KEPT };
    },
  },
  {
    name: "migrate apply",
    covers: { "migrate/draft": /secrets\.json$/ },
    setUp: () => ({ project: oldProject(), args: ["migrate", "apply"] }),
  },
  {
    name: "migrate finalize",
    covers: { "migrate/deletion": /LOOP\.md$/ },
    setUp() {
      const project = oldProject();
      project.cli("migrate", "apply");
      return { project, args: ["migrate", "finalize"] };
    },
  },
  {
    name: "done, on red work",
    covers: { "done-gate/check-runs": /checks\.lock$/, "workspace/lock": /\.lock$/, "workspace/snapshots": /index-/ },
    setUp() {
      const project = governed();
      project.write({ "value.js": "bad\n" });
      return { project, args: ["done"], exit: 1 };
    },
  },
  {
    name: "run, on red work",
    covers: { "done-gate/attestation/log": /attestations\.jsonl$/, "workspace/lines": /\.jsonl$/ },
    setUp: () => ({ project: governed({ files: { "value.js": "bad\n" } }), args: ["run", "test"], exit: 1 }),
  },
  {
    name: "waive",
    covers: { "cli/commands/waive": /waivers\.json$/, "workspace/records": /state.*\.json$/ },
    setUp() {
      const project = governed();
      const waiving = (id: string) => ({
        args: ["waive", id, "--reason", "The feature that it tested is gone."],
        leaves: { ".checkrein/waivers.json": id },
      });
      project.cli(...waiving("stub:check.cjs").args);
      return { project, ...waiving("stub:value.js"), rival: waiving("conflict:value.js") };
    },
  },
];
