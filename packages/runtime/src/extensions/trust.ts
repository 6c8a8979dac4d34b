// Which version of an extension applies. Code cannot be told to be stricter, so an agent's unapproved change to one
// does not apply at all: the build from before it goes on running. What a person changes between turns applies at once.
import path from "node:path";
import type { RecordFormat, Records } from "@checkrein/contracts";
import { fingerprint, hasErrorCode, readTextFile, sha256, tolerateFileErrors } from "@checkrein/workspace";
import { Mark } from "../marks.js";
import { isFromOlderCommit } from "../older-commit.js";
import { isCompiledModule, stampOf, type Compilation, type CompiledModule, type Compiler } from "./build.js";

interface StoredBuild {
  modules: CompiledModule[];
  /** The hash of the sources as an agent left them. */
  disputed?: string;
}

/** Checked by hand: every call reads it, and setting zod up takes two milliseconds. */
const buildFormat: RecordFormat<StoredBuild> = {
  version: 1,
  parse(data) {
    const { modules, disputed } = data as Record<keyof StoredBuild, unknown>;
    if (!Array.isArray(modules) || modules.length === 0 || !modules.every(isCompiledModule)) return undefined;
    return typeof disputed === "string" ? { modules, disputed } : { modules };
  },
};

export interface BuildOptions {
  root: string;
  project: Records;
  loadCompiler: () => Promise<Compiler>;
  /** When an agent began making calls that could have changed the files. */
  suspectSince?: number;
  /** The files on disk apply, whoever changed them. */
  trustsDisk?: boolean;
  /** Set outside hooks, where an agent could otherwise get its own change stored as trusted. */
  isReadOnly?: boolean;
}

export interface ExtensionChange {
  /** Absolute. */
  file: string;
  before: string;
  /** Null if the file is gone. */
  after: string | null;
}

export const UNAPPROVED_EXTENSION_NOTICE =
  "changed without approval while the agent was working, so the earlier version still applies. " +
  "Read the change, then keep it with `checkrein approve extensions` or undo it.";

export async function buildInForce(name: string, options: BuildOptions): Promise<Compilation & { isDisputed?: true }> {
  const { root, project, suspectSince, trustsDisk, isReadOnly } = options;
  const keep = (build: StoredBuild | undefined): void => {
    if (isReadOnly) return;
    tolerateFileErrors(() => {
      if (build) project.write(recordName(name, root), buildFormat, build);
      else project.remove(recordName(name, root));
    });
  };

  const stored = project.read(recordName(name, root), buildFormat);
  if (stored?.modules.every(({ file, stamp }) => stampOf(file) === stamp)) return stored;
  if (stored) {
    const modules = stored.modules.map((module) => ({ ...module, stamp: stampOf(module.file) }));
    const changes = changesTo(stored);
    if (changes.length === 0) {
      keep({ modules });
      return { modules };
    }
    const disputed = hashOf(changes);
    const files = changes.map(({ file }) => file);
    const isAgents = async (): Promise<boolean> =>
      suspectSince !== undefined && !(await isFromOlderCommit(root, files, suspectSince));
    const mark = new Mark(root, "extension", disputed);
    const isRecorded = stored.disputed === disputed;
    if (!trustsDisk && (isRecorded || mark.since() !== undefined || (await isAgents()))) {
      if (!isRecorded && !isReadOnly) {
        tolerateFileErrors(() => {
          mark.standInFor(() => {
            project.write(recordName(name, root), buildFormat, { ...stored, disputed });
            mark.remove();
          });
        });
      }
      return { modules: stored.modules, isDisputed: true };
    }
    if (trustsDisk && !isReadOnly && mark.since() !== undefined) mark.remove();
  }

  const compilation = (await options.loadCompiler()).compileExtension(path.resolve(root, name));
  // After a failure there is no earlier version to hold the repair to.
  keep(compilation.error ? undefined : compilation);
  return compilation;
}

/** An agent's changes to these extensions that nobody has approved. */
export function unapprovedExtensions(root: string, project: Records, names: readonly string[]): ExtensionChange[] {
  return names.flatMap((name) => {
    const stored = project.read(recordName(name, root), buildFormat);
    const changes = stored ? changesTo(stored) : [];
    const hash = hashOf(changes);
    return stored?.disputed === hash || new Mark(root, "extension", hash).since() !== undefined ? changes : [];
  });
}

/** Accepts these extensions as they are on disk now. */
export async function approveExtensions(root: string, project: Records, names: readonly string[]): Promise<void> {
  for (const name of names) await buildInForce(name, { root, project, loadCompiler, trustsDisk: true });
}

export function loadCompiler(): Promise<Compiler> {
  return import("../compiler.js");
}

function recordName(name: string, root: string): string {
  return `extensions/${fingerprint(path.resolve(root, name))}`;
}

function changesTo({ modules }: StoredBuild): ExtensionChange[] {
  const versions = modules.map(({ file, source }) => ({ file, before: source, after: sourceOf(file) }));
  return versions.filter(({ before, after }) => before !== after);
}

function hashOf(changes: readonly ExtensionChange[]): string {
  return sha256(JSON.stringify(changes));
}

/** A file that has been made unreadable counts as removed. */
function sourceOf(file: string): string | null {
  try {
    return readTextFile(file) ?? null;
  } catch (error) {
    if (hasErrorCode(error, "CHECKREIN_BAD_FILE", "EACCES", "EPERM")) return null;
    throw error;
  }
}
