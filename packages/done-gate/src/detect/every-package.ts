// How each package manager runs the `test` script of every package that has one.
import type { ProjectFiles } from "./stack.js";

interface Monorepo {
  manager: string;
  /** The root's `packageManager`. */
  declared: string | undefined;
  /** Each package with a test has a name. */
  areNamed: boolean;
}

/** It needs only a `node_modules`, whichever manager made it. */
const NPM = "npm test --workspaces --if-present";

/** Undefined if there is no way to do it. */
export function testEveryPackage(project: ProjectFiles, { manager, declared, areNamed }: Monorepo): string | undefined {
  if (manager === "pnpm") return "pnpm --recursive test";
  if (manager === "yarn") return withYarn(project.read(".yarnrc.yml"), declared);
  // Bun leaves out a package with no name, and still exits 0.
  return manager === "bun" && areNamed ? 'bun run --filter "*" test' : NPM;
}

function withYarn(settings: string | undefined, declared = ""): string | undefined {
  const [, pinned] = /^yarn@(\d+)/.exec(declared) ?? /^yarnPath:.*yarn-(\d+)/m.exec(settings ?? "") ?? [];
  const major = Number(pinned ?? (settings === undefined ? 1 : 4));
  // Yarn 1 fails at a package with no test script, and leaves out one with no version.
  if (major === 1) return NPM;
  const hasForeach = major >= 4 || settings?.includes("plugin-workspace-tools") === true;
  return hasForeach ? "yarn workspaces foreach --all --exclude . run test" : undefined;
}
