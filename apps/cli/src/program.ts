import fs from "node:fs";
import path from "node:path";
import { badUsage } from "@checkrein/contracts";
import type { Command } from "commander";
import manifest from "../package.json" with { type: "json" };
import { addBlueprintVerbs } from "./verbs/blueprint.js";
import { addCexVerbs } from "./verbs/cex.js";
import { addCompletionVerbs } from "./verbs/completion.js";
import { addDoneVerbs } from "./verbs/done.js";
import { addWorkerVerb } from "./verbs/engine.js";
import { addEvalVerbs } from "./verbs/eval.js";
import { addGraphVerbs } from "./verbs/graph.js";
import { addGuardVerbs } from "./verbs/guard.js";
import { HELP_FOOTER, HELP_LAYOUT, groupByTask } from "./verbs/help.js";
import { addLookVerbs } from "./verbs/look.js";
import { addMemoryVerbs } from "./verbs/memory.js";
import { addPairsVerbs } from "./verbs/pairs.js";
import { RootCommand } from "./verbs/parsing.js";
import { addPrdVerbs } from "./verbs/prd.js";
import { addPromptAuditVerb } from "./verbs/prompt-audit.js";
import { addProofAuditVerb } from "./verbs/proof-audit.js";
import { addRatchetVerbs } from "./verbs/ratchet.js";
import { addSetupVerbs } from "./verbs/setup.js";
import { addWorkVerbs } from "./verbs/work.js";

/** Completion reads the other verbs, so it comes last. */
const VERB_GROUPS = [
  addLookVerbs,
  addDoneVerbs,
  addSetupVerbs,
  addGuardVerbs,
  addMemoryVerbs,
  addGraphVerbs,
  addWorkVerbs,
  addPromptAuditVerb,
  addPrdVerbs,
  addRatchetVerbs,
  addCexVerbs,
  addBlueprintVerbs,
  addProofAuditVerb,
  addPairsVerbs,
  addWorkerVerb,
  addEvalVerbs,
  addCompletionVerbs,
];

/**
 * Every verb and flag of the CLI. Building it runs nothing, so references and completions can read it too.
 * Given the `verb` that is to run, it stops building once it has that one, which starts the everyday verbs sooner.
 */
export function createProgram(verb?: string): Command {
  const program = new RootCommand("checkrein")
    .description("Stops coding agents from destroying work, and decides when their work is done.")
    .version(manifest.version, "-V, --version", "print the version")
    .option("-C <dir>", "run as if started in <dir>")
    .helpOption("-h, --help", "show this help")
    .configureHelp(HELP_LAYOUT)
    .addHelpText("after", HELP_FOOTER)
    .exitOverride()
    .hook("preAction", () => {
      const { C: folder } = program.opts<{ C?: string }>();
      if (folder === undefined) return;
      if (!fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
        throw badUsage(`-C needs a folder, and ${path.resolve(folder)} is not one.`);
      }
      process.chdir(folder);
    });

  for (const addVerbs of VERB_GROUPS) {
    addVerbs(program);
    if (program.commands.some((command) => command.name() === verb)) break;
  }
  groupByTask(program);
  return program;
}
