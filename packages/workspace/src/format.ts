import { WorkspaceError } from "./errors.js";

export interface Format<Value> {
  version: number;
  /** Returns undefined for data of the wrong shape. */
  parse(data: unknown): Value | undefined;
}

/** Damaged data is undefined. Data from a newer version throws, naming `file`. */
export function parseVersioned<Value>(json: string, format: Format<Value>, file: string): Value | undefined {
  let data: unknown;
  try {
    data = JSON.parse(json);
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
  if (typeof data !== "object" || data === null || !("version" in data)) return undefined;
  if (typeof data.version === "number" && data.version > format.version) {
    const message = `${file} was written by a newer checkrein (format ${data.version}). Upgrade this one.`;
    throw new WorkspaceError("CHECKREIN_NEWER_FORMAT", message);
  }
  return format.parse(data);
}
