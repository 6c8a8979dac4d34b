// The compiled form of an extension, which the compiler makes and the loader runs.
import { statIfPresent } from "@checkrein/workspace";

export interface CompiledModule {
  /** Absolute. */
  file: string;
  /** The file's stamp from before it was read. */
  stamp: string;
  source: string;
  /** The body of a CommonJS module. */
  code: string;
  /** The file behind each relative import. */
  imports: Record<string, string>;
}

export function isCompiledModule(value: unknown): value is CompiledModule {
  const { file, stamp, source, code, imports } = Object(value) as Record<keyof CompiledModule, unknown>;
  if (typeof imports !== "object" || imports === null) return false;
  const targets: unknown[] = Object.values(imports);
  return [file, stamp, source, code, ...targets].every((text) => typeof text === "string");
}

export interface Compilation {
  /** The entry comes first. After an error, those that were compiled before it. */
  modules: CompiledModule[];
  error?: { file: string; message: string };
}

export interface Compiler {
  compileExtension: (entry: string) => Compilation;
}

/** Stands for `import.meta` in compiled code. */
export const IMPORT_META = "__checkreinImportMeta";

export function isRelative(specifier: string): boolean {
  return /^(\.\.?(\/|$)|\/)/.test(specifier);
}

/** Changes whenever the file does, even if its modification time is put back. Empty if there is no file. */
export function stampOf(file: string): string {
  const stats = statIfPresent(file);
  return stats?.isFile() ? `${stats.size} ${stats.mtimeMs} ${stats.ctimeMs} ${stats.ino}` : "";
}
