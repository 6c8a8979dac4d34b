// The values of a flag or an argument: its choices, or else what its placeholder stands for.
import { Option, type Argument, type Command } from "commander";
import { ADAPTERS } from "../adapters.js";
import { DRIVEN_PROGRAMS, HOST_IDS } from "../host-ids.js";
import { projectRoot } from "../project.js";

export interface Candidate {
  value: string;
  description?: string;
}

/** Paths are left to the shell, which knows how to quote them. */
export type Offer = Candidate[] | "files" | "folders";

const FILES = ["file", "path", "paths", "globs", "report", "campaign"];
const FOLDERS = ["dir", "place"];

export async function valuesOf(slot: Option | Argument, verb: Command): Promise<Offer> {
  if (slot.argChoices) return plain(slot.argChoices);
  const placeholder = slot instanceof Option ? (/[<[](.+)[>\]]/.exec(slot.flags)?.[1] ?? "") : slot.name();
  if (FILES.includes(placeholder)) return "files";
  if (FOLDERS.includes(placeholder)) return "folders";
  if (placeholder === "host") return plain(hostsFor(slot, verb));
  if (placeholder === "check") return checks();
  if (placeholder === "name" && verb.parent?.name() === "ratchet") return ratchets();
  return [];
}

function hostsFor(slot: Option | Argument, verb: Command): readonly string[] {
  if (slot.name() === "agent") return Object.keys(DRIVEN_PROGRAMS);
  if (verb.parent?.name() === "skills") return ["claude-code", "codex", "all"];
  return verb.name() === "hook" ? ADAPTERS.map(({ id }) => id) : HOST_IDS;
}

async function checks(): Promise<Candidate[]> {
  const [{ declaredChecks }, { loadConfig }] = await Promise.all([
    import("@checkrein/done-gate"),
    import("@checkrein/runtime"),
  ]);
  const root = projectRoot();
  return declaredChecks(root, loadConfig(root)).map(({ name, run }) => ({ value: name, description: run }));
}

async function ratchets(): Promise<Candidate[]> {
  const { RATCHETS } = await import("../ratchets.js");
  return RATCHETS.map(({ name, summary }) => ({ value: name, description: summary }));
}

function plain(values: readonly string[]): Candidate[] {
  return values.map((value) => ({ value }));
}
