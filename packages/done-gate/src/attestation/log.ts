// What the agent's own runs of the checks came to. They had its environment, so they support a claim and never stand in
// for the gate.
import path from "node:path";
import { CheckreinError, LOCAL_FOLDER, listSome } from "@checkrein/contracts";
import { recordFormat } from "@checkrein/contracts/schema";
import {
  appendLine,
  findRepository,
  makeIgnoredFolder,
  readLines,
  sha256,
  tolerateFileErrors,
  type Repository,
} from "@checkrein/workspace";
import * as z from "zod/mini";

export const ATTESTATIONS_FILE = `${LOCAL_FOLDER}/attestations.jsonl`;

/** One run of a declared check. */
export interface Attestation {
  /** `att_` and 12 hex digits. */
  attestId: string;
  /** The check's name. */
  gate: string;
  command: string;
  commandSha: string;
  exit: number;
  logSha256: string;
  /** Null before the first commit. */
  headSha: string | null;
  /** The files that it ran on, less the work file. Null if they changed while it ran. */
  tree: string | null;
  directory: string;
  /** ISO 8601. */
  when: string;
  /** `run` is `checkrein run`, which saw the exit itself. A `hook` has only the host's word for it. */
  source: "run" | "hook";
  sessionId: string | null;
  /** The sub-agent that ran it. */
  agent: string | null;
}

const format = recordFormat<Attestation>(1, () => {
  const [text, maybeText] = [z.string(), z.nullable(z.string())];
  return z.object({
    attestId: text,
    gate: text,
    command: text,
    commandSha: text,
    exit: z.number(),
    logSha256: text,
    headSha: maybeText,
    tree: maybeText,
    directory: text,
    when: text,
    source: z.enum(["run", "hook"]),
    sessionId: maybeText,
    agent: maybeText,
  });
});

/** Oldest first. Throws if a line is damaged, since it may be the very one that contradicts a claim. */
export function readAttestations(root: string): Attestation[] {
  return readLog(path.join(root, ATTESTATIONS_FILE), ATTESTATIONS_FILE);
}

/** Those made in the repository's linked worktrees, which may be gone by now. */
export function readWorktreeAttestations(root: string): Attestation[] {
  const repository = findRepository(root);
  return repository ? readLog(sharedLog(repository), sharedLog(repository)) : [];
}

function sharedLog({ commonDir }: Repository): string {
  return path.join(commonDir, "checkrein", "attestations.jsonl");
}

function readLog(file: string, name: string): Attestation[] {
  const { entries, damaged } = readLines(file, format);
  if (damaged.length > 0) {
    const lines = listSome(damaged.map((line) => `${name}:${line}`));
    throw new CheckreinError(
      "CHECKREIN_BAD_FILE",
      `${lines}: this attestation is damaged. A person has to delete the line.`,
    );
  }
  return [...new Map(entries.map((entry) => [entry.attestId, entry])).values()];
}

/** Sibling hooks that see one call give it one `runKey`, and so one id. */
export function addAttestation(run: Omit<Attestation, "attestId" | "commandSha">, runKey: string): Attestation {
  const id = sha256(JSON.stringify([runKey, run.gate, run.exit, run.logSha256, run.tree]));
  const attestation = { attestId: `att_${id.slice(0, 12)}`, commandSha: sha256(run.command), ...run };
  makeIgnoredFolder(path.join(run.directory, LOCAL_FOLDER));
  appendLine(path.join(run.directory, ATTESTATIONS_FILE), { version: format.version, ...attestation });
  const repository = findRepository(run.directory);
  if (repository && repository.gitDir !== repository.commonDir) {
    // An agent's sandbox may not reach git's folder. Its claim is then unattested once the worktree is gone.
    tolerateFileErrors(() => {
      appendLine(sharedLog(repository), { version: format.version, ...attestation });
    });
  }
  return attestation;
}
