import { Option, type Command } from "commander";
import { duration } from "./values.js";
import { JSON_FLAG, action } from "./verb.js";

const HELP = `
With no auditor it runs the ratchets, and confirms that the checks run each prover. Only an audit can say SOUND.
An answer is a ProofV1: { "verdict": "SOUND", "surface": ["lib/fee.ak"], "findings": [] }
Exit codes: 0 not weakened, 1 WEAKENED, 2 bad usage or input.`;

export function addProofAuditVerb(program: Command): void {
  program
    .command("proof-audit")
    .description("ask whether verification got weaker while it stayed green")
    .argument("[ref]", "audit the branch since it left <ref> (default: the uncommitted changes)")
    .addOption(new Option("--agent <host>", "have claude-code, codex or gemini-cli be the auditor").conflicts("answer"))
    .option("--model <name>", "the auditor's model")
    .option("--timeout <duration>", "for the auditor (default: 30m)", duration)
    .option("--answer <file>", "take the answer of an auditor that you ran, or - for standard input")
    .option(...JSON_FLAG)
    .addHelpText("after", HELP)
    .action(action(() => import("../commands/proof-audit.js"), "proofAudit"));
}
