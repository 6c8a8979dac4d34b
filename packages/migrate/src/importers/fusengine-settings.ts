// The apex preset is fusengine's taste, so only what a project changed needs a key.
import path from "node:path";
import { findHome } from "@checkrein/workspace";
import { Draft } from "../draft.js";
import { layoutsOf } from "../layouts.js";
import { presetMove, settingMove } from "../merging/config.js";
import type { OldProject } from "../old-project.js";
import { mapVariables, when, wholeNumber, type Mapping } from "../settings/mapping.js";
import { variablesOf } from "../settings/variables.js";
import type { Importer } from "../step.js";

const ON = ["1", "true"];
const CONVENTIONS = [
  "hooks-folder",
  "stores-folder",
  "queries-folder",
  "feature-imports",
  "use-client",
  "generated-routes",
];
const ADVISORY = Object.fromEntries(CONVENTIONS.map((rule) => [`rules.apex/${rule}`, "inform"]));

export const fusengineSettings: Importer = (old) => {
  if (!layoutsOf(old).includes("fusengine")) return [];
  const preset = presetMove("fusengine's rules", "apex");
  // A project that has the preset already has chosen its levels.
  const isByDefault = !variablesOf(old).has("FUSE_CONVENTIONS_MODE") && preset.lacking(new Draft(old.root)).length > 0;
  const defaults = Object.entries(isByDefault ? ADVISORY : {});
  return [
    preset,
    ...defaults.map(([key, level]) => settingMove(old, "fusengine's default", key, level)),
    ...mapVariables(old, /^(?:FUSE|RALPH)/, mappingsFor(old)),
  ];
};

function mappingsFor(old: OldProject): Record<string, Mapping> {
  const lasting = (unit: "s" | "m", ...keys: string[]): Mapping =>
    wholeNumber((amount) => Object.fromEntries(keys.map((key) => [key, `${amount}${unit}`])));
  const listOf = (value: string, separator: string): string[] =>
    value.split(separator).flatMap((one) => one.trim() || []);
  const place = (file: string): string => old.placeOf(file) || ".";
  // The config is committed, and each person's home is elsewhere.
  const portable = (folder: string): string => {
    const [full, home] = [place(folder), findHome(old.env) + path.sep];
    return full.startsWith(home) ? `~/${full.slice(home.length)}` : full;
  };
  const sound =
    (kind: string): Mapping =>
    (file) => ({ [`workflow.sounds.${kind}`]: place(file) });
  return {
    FUSE_SOLID_MAX_LINES: wholeNumber((lines) => ({ "workflow.fileSize.maxLines": lines })),
    FUSE_ENFORCE_TTL_SEC: lasting("s", "workflow.window", "session.repeatWindow"),
    FUSE_HARNESS_REFS: (list) => ({ "workflow.references.folders": listOf(list, path.delimiter).map(portable) }),
    FUSE_HARNESS_MARKETPLACES: (list) => ({ "workflow.references.marketplaces": listOf(list, ",") }),
    FUSE_ENFORCE_GEMINI_MCP: when(ON, { "rules.apex/ui-generator": "block" }),
    FUSE_DESIGN_GEMINI: when(ON, { "rules.apex/design-generator": "block" }),
    FUSE_MCP_TTL_SEC: lasting("s", "workflow.cache.docs.ttl"),
    FUSE_WEBFETCH_TTL_SEC: lasting("s", "workflow.cache.fetch.ttl"),
    FUSENGINE_CACHE_TTL_MIN: lasting("m", "workflow.cacheListAge"),
    FUSE_CONFIRM_SUBAGENT_WINDOW_SEC: lasting("s", "session.subagentWindow"),
    FUSE_LESSONS_THROTTLE_MIN: lasting("m", "memory.reminder"),
    FUSE_PRD: when(["1"], { "prd.enabled": true }),
    RALPH_MODE: when(ON, { "workflow.unattended": true }),
    FUSE_HARNESS_SOUND: when(["0"], { "workflow.sounds.enabled": false }),
    FUSE_HARNESS_SOUND_STOP: sound("stop"),
    FUSE_HARNESS_SOUND_PERMISSION: sound("permission"),
    FUSE_HARNESS_SOUND_HUMAN: sound("human"),
    FUSE_CONVENTIONS_MODE: when(["advisory"], ADVISORY),
    FUSE_HOOK_STDIN_MAX_BYTES: () => "The limit on a hook's payload is fixed at 16 MiB.",
  };
}
