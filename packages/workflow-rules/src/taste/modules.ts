// Imports from one feature module into another.
import path from "node:path";
import type { PlacementRule } from "@checkrein/contracts/workflow";
import { quoted } from "./line.js";
import type { CodeText } from "./outline/code-text.js";
import type { Spot } from "./outline/outline.js";

type Isolation = NonNullable<PlacementRule["isolate"]>;

/** The usual aliases for a project's source folder. */
const SOURCE_ALIAS = /^(?:[@~#]|\$lib|src)\//;

export function foreignImportsIn(source: CodeText, { folders, shared = [] }: Isolation): Spot[] {
  const steps = source.file.split("/");
  // The last step is the file, and one that lies straight in the folder belongs to no module.
  const depth = steps.slice(0, -2).findIndex((step) => folders.includes(step));
  if (depth < 0) return [];
  const [parent, own] = [steps.slice(0, depth + 1).join("/"), steps[depth + 1]];

  return source.outline.imports.flatMap(({ name, at }) => {
    const other = moduleOf(name, source.file, parent);
    if (other === undefined || other === own || shared.includes(other)) return [];
    return { name: `imports ${quoted(name)} from the module ${other}`, at };
  });
}

/** The subfolder of `parent` that an import leads into. */
function moduleOf(specifier: string, file: string, parent: string): string | undefined {
  if (specifier.startsWith(".")) {
    const [first = "", ...rest] = path.posix
      .relative(`/${parent}`, path.posix.join("/", file, "..", specifier))
      .split("/");
    const isLooseFile = rest.length === 0 && (first === "index" || first.includes("."));
    return first === "" || first === ".." || isLooseFile ? undefined : first;
  }
  // An alias stands for some folder above, so what follows it ends the parent's path.
  const steps = specifier
    .replace(SOURCE_ALIAS, "")
    .replace(/^[@~#]/, "")
    .split("/");
  return steps.find((_, at) => at > 0 && `/${parent}`.endsWith(`/${steps.slice(0, at).join("/")}`));
}
