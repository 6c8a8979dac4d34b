import fs from "node:fs";
import path from "node:path";

const DEPENDENCY_FIELDS = ["dependencies", "devDependencies", "peerDependencies"];

/** The packages that a folder's package.json names. Undefined if it has none, and empty if that is not JSON. */
export function dependenciesIn(folder: string): ReadonlySet<string> | undefined {
  const file = path.join(folder, "package.json");
  if (!fs.existsSync(file) || !fs.statSync(file).isFile()) return undefined;
  try {
    const manifest = new Map(entriesOf(JSON.parse(fs.readFileSync(file, "utf8").trim())));
    return new Set(DEPENDENCY_FIELDS.flatMap((field) => entriesOf(manifest.get(field)).map(([name]) => name)));
  } catch (error) {
    // A manifest in the middle of an edit must not stop the edit that repairs it.
    if (error instanceof SyntaxError) return new Set();
    throw error;
  }
}

/** The same for the nearest package.json, from a folder upwards. The folder need not exist yet. */
export function nearestDependencies(folder: string): ReadonlySet<string> {
  const parent = path.dirname(folder);
  return dependenciesIn(folder) ?? (parent === folder ? new Set() : nearestDependencies(parent));
}

function entriesOf(value: unknown): [string, unknown][] {
  return typeof value === "object" && value !== null ? Object.entries(value) : [];
}
