import path from "node:path";
import type { Environment } from "@checkrein/contracts";

/** An environment that finds the programs npm installed for `folder`, as a package script's does. Unlike npx, it downloads nothing. */
export function withLocalTools(env: Environment, root: string, folder: string): Environment {
  const steps = path.relative(root, path.resolve(root, folder)).split(path.sep).filter(Boolean);
  const bins = [...steps, ""].map((_, up) =>
    path.join(root, ...steps.slice(0, steps.length - up), "node_modules", ".bin"),
  );
  // Windows spells it Path.
  const key = Object.keys(env).find((name) => name.toUpperCase() === "PATH") ?? "PATH";
  return { ...env, [key]: [...bins, env[key]].filter(Boolean).join(path.delimiter) };
}
