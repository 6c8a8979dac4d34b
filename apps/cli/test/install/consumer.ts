import path from "node:path";
import { createScratch, linkTools, type RunResult } from "@checkrein/testkit";
import { expect, inject } from "vitest";
import { PUBLIC_PACKAGES } from "../packages.js";

export function outputOf({ exit, stdout, stderr }: RunResult) {
  expect(exit, stdout + stderr).toBe(0);
  return stdout;
}

export function tarballOf(name: string) {
  const tarball = inject("tarballs")[name];
  if (!tarball) throw new Error(`${name} was not packed`);
  return tarball;
}

/** A package's tarball and those of the siblings that it depends on, since no registry has them. */
export function withSiblings(name: string): string[] {
  const dependencies = PUBLIC_PACKAGES.find((member) => member.name === name)?.dependencies ?? {};
  const siblings = Object.keys(dependencies).filter((other) => other in inject("tarballs"));
  return [...new Set([tarballOf(name), ...siblings.flatMap(withSiblings)])];
}

/** One of the workspace's own development tools. */
export function devTool(name: string) {
  return path.join(inject("checkout"), "node_modules/.bin", name);
}

/** Someone's project outside the checkout, on a machine with Node, npm and git, and its own global prefix. */
export function createConsumer() {
  const manifest = { name: "consumer", private: true, type: "module", scripts: { test: "node --test" } };
  const scratch = createScratch({
    files: { "package.json": JSON.stringify(manifest), ".gitignore": "node_modules\n" },
  });
  const prefix = path.join(scratch.folder, "global");
  scratch.env.PATH = [path.join(prefix, "bin"), linkTools(path.join(scratch.folder, "bin"))].join(path.delimiter);

  return {
    ...scratch,
    prefix,
    npmInstall(...args: string[]) {
      const env = { ...inject("installEnv"), npm_config_prefix: prefix };
      outputOf(scratch.run("npm", ["install", "--no-audit", "--no-fund", "--prefer-offline", ...args], { env }));
    },
    /** Type-checks a script that uses `evaluate` from the given module, then runs it and returns its decisions. */
    decisionsFrom(module: string) {
      const source = `import { evaluate } from "${module}";

for (const command of ["ls", "rm -rf /"]) {
  const decision: string = evaluate({ tool: "Bash", command }).decision;
  console.log(decision);
}

// @ts-expect-error Were the types lost, this would be accepted.
export const misuse = () => evaluate({ tool: 7 });
`;
      scratch.write({ "judge.ts": source });
      const flags = ["--strict", "--module", "nodenext", "--target", "es2023"];
      outputOf(scratch.run(devTool("tsc"), [...flags, "judge.ts"]));
      return outputOf(scratch.run("node", ["judge.js"]))
        .trim()
        .split("\n");
    },
  };
}
