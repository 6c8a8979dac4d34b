import { HARNESS_FILE, WORK_FILE, WORK_FILE_NAMES, listSome } from "@checkrein/contracts";
import { parseWorkFile } from "@checkrein/work-file";
import { usesFluxpoint } from "../layouts.js";
import { presetMove, settingMove } from "../merging/config.js";
import type { OldProject } from "../old-project.js";
import { mapVariables, when, wholeNumber, type Mapping } from "../settings/mapping.js";
import { variablesOf } from "../settings/variables.js";
import { omit, type Importer, type Step } from "../step.js";

const LOOP_SCRIPT = "scripts/loop.sh";
const PROVIDERS = ["none", "voyage", "openai", "gemini"];

const forTheHarness: Mapping = () => "checkrein does not read it. Keep it set if your harness does.";
const unneeded: Mapping = () => "checkrein does not need it.";
/** Another importer reads it. */
const elsewhere: Mapping = () => ({});

export const fluxpointSettings: Importer = (old) => {
  if (!usesFluxpoint(old)) return [];
  const provider = variablesOf(old).get("FPL_EMBEDDER")?.value?.toLowerCase() ?? "";
  const withEmbedder = (mapping: Mapping): Mapping =>
    PROVIDERS.includes(provider)
      ? mapping
      : () => `FPL_EMBEDDER names none of ${PROVIDERS.join(", ")}, and checkrein never picks an embedder by itself.`;
  const mappings: Record<string, Mapping> = {
    FPL_EMBEDDER: withEmbedder(() => ({ "memory.embedder.provider": provider })),
    FPL_EMBED_MODEL: withEmbedder((model) =>
      /\s/.test(model) ? "It is no model's name." : { "memory.embedder.model": model },
    ),
    FPL_EMBED_DIMS: withEmbedder(
      wholeNumber((size) => (size > 8192 ? "The most is 8192." : { "memory.embedder.dimensions": size })),
    ),
    FPL_MAX_BLOCKS: wholeNumber((most) => ({ "stop.maxBlocks": Math.min(most, 8) })),
    FPL_GATE_TIMEOUT: wholeNumber((seconds) => ({ "stop.timeout": `${Math.min(seconds, 540)}s` })),
    FPL_COMPACT_BLOCK: when(["0"], { "work.compaction": "warn" }),
    FPL_DISTILL: when(["1"], { "work.writeItDown": true }),
    FPL_RECALL_INJECT: when(["0"], { "memory.sessionRecall": false }),
    FPL_MEM_PROMPT: when(["1"], { "memory.promptRecall": true }),
    FPL_DAFNY_ARGS: (words) => ({ "ratchets.dafnyArgs": wordsOf(words) }),
    FPL_PROTOCOL_PARAMS: (file) => ({ "ratchets.protocolParams": old.placeOf(file) }),
    FPL_DISABLE: () => "No file switches checkrein's hooks off. Start the agent with CHECKREIN_DISABLE=1.",
    FPL_PAIR_CASES: () => "It stays a variable, which checkrein reads too.",
    FPL_HARNESS_ARGS: elsewhere,
    FPL_MEMORY_HOME: (folder) =>
      old.has(old.placeOf(folder)) ? {} : "It names no folder that is there, so no lessons are read from it.",
    FPL_ALLOW_MISSING_GATES: forTheHarness,
    FPL_AIKEN_SEED: forTheHarness,
    FPL_KANI_ARGS: forTheHarness,
    FPL_APALACHE_ARGS: forTheHarness,
    FPL_MEMORY_INDEX: unneeded,
    FPL_MEMORY_EMBED: unneeded,
    FPL_PY: unneeded,
    FPL_PLUGIN_ROOT: unneeded,
  };
  return [
    presetMove("fluxpoint's gate", "strict"),
    settingMove(old, "fluxpoint's gate", "stop.insist", true),
    ...mapVariables(old, /^FPL_/, mappings),
    ...aboutScripts(old),
  ];
};

function wordsOf(line: string): string[] {
  return (line.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? []).map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"));
}

/** The scripts are the user's, so they are never edited. */
function aboutScripts(old: OldProject): Step[] {
  const steps: Step[] = [];
  const lines = (old.peek(HARNESS_FILE) ?? "").split("\n");
  const calls = lines.flatMap((line, at) =>
    /^[^#]*(?:fluxpoint|FPL_PLUGIN_ROOT|FPL_PY)/.test(line) ? `${at + 1}` : [],
  );
  if (calls.length > 0) {
    const why = `It uses fluxpoint (line ${listSome(calls)}). Take that out: checkrein runs the ratchets, pairs and recurrences itself.`;
    steps.push(omit(HARNESS_FILE, why));
  }
  if (/(?:WORK|LOOP)_PROMPT|fluxpoint/.test(old.peek(LOOP_SCRIPT) ?? "")) {
    const why =
      "Delete it, and run `checkrein loop`. AGENT_CLI, MAX_ITER and MAX_TURNS are --agent, --max-iterations and --max-turns.";
    steps.push(omit(LOOP_SCRIPT, why));
  }
  if (WORK_FILE_NAMES.some((name) => parseWorkFile(old.peek(name) ?? "")?.fields.SPEC !== undefined))
    steps.push(omit(`SPEC in ${WORK_FILE}`, "checkrein does not enforce locked requirements."));
  return steps;
}
