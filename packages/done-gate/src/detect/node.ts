import { parseJsonc } from "@checkrein/contracts/schema";
import * as z from "zod/mini";
import { testEveryPackage } from "./every-package.js";
import type { DetectedCheck, ProjectFiles, Stack } from "./stack.js";
import { packageFolders } from "./workspaces.js";

const manifestSchema = z.object(
  {
    name: z.optional(z.unknown()),
    packageManager: z.optional(z.string("text")),
    scripts: z.optional(z.record(z.string(), z.unknown(), "an object of commands")),
    workspaces: z.optional(z.unknown()),
    devDependencies: z.catch(z.object({ vitest: z.optional(z.string()) }), {}),
  },
  "an object",
);
type Manifest = z.infer<typeof manifestSchema>;

const LOCKFILES = {
  pnpm: ["pnpm-lock.yaml", "pnpm-workspace.yaml"],
  yarn: ["yarn.lock"],
  bun: ["bun.lock", "bun.lockb"],
};

/** The scripts that can serve as each check, best first. */
const SCRIPTS = {
  typecheck: ["typecheck", "type-check", "check-types", "check:types", "types:check"],
  lint: ["lint", "lint:check"],
  test: ["test", "test:run", "test:ci", "test:unit"],
};

/** npm's placeholder, a script that never ends, and one that rewrites the files that it should judge. */
const UNFIT = /no test specified|--(watch(All)?|fix|write)(?![\w=-])|\bvitest (watch|dev)\b/;

/** Runners that watch unless told not to, even with no terminal. */
const WATCH_OFF = {
  "react-scripts test": "--watchAll=false",
  "craco test": "--watchAll=false",
  "ng test": "--watch=false",
};

/** Vitest did so too before 3.1.2. */
const WATCHING_VITEST = /^[~^]?([0-2]\b|3\.0|3\.1\.[01]\b)/;
/** An argument that is added to a script goes to its last command. */
const ENDS_IN_VITEST = /\bvitest( [^&|;]*)?$/;

export const node: Stack = {
  name: "node",
  detect(project) {
    if (!project.has("package.json")) return [];
    const root = manifestOf(project, "package.json");
    const { packageManager, scripts = {} } = root;
    const manager = managerOf(project, packageManager);
    const isFit = (script: string): boolean => typeof scripts[script] === "string" && !UNFIT.test(scripts[script]);

    return Object.entries(SCRIPTS).flatMap(([name, candidates]) => {
      const script = candidates.find(isFit);
      if (!script) return name === "test" ? testsOfPackages(project, manager, root) : [];
      // `bun test` is bun's own runner, not the script.
      const run = script === "test" && manager !== "bun" ? `${manager} test` : `${manager} run ${script}`;
      return [{ name, run: withArgument(run, watchOff(String(scripts[script]), root)) }];
    });
  },
};

/** The argument without which the script would never end. */
function watchOff(script: string, own: Manifest, root: Manifest = own): string | undefined {
  const isOld = WATCHING_VITEST.test(own.devDependencies.vitest ?? root.devDependencies.vitest ?? "");
  const vitest = ENDS_IN_VITEST.exec(script)?.[0];
  if (isOld && vitest && !/ ((--)?run|--no-watch|--watch=false)( |$)/.test(vitest)) return "--run";
  return Object.entries(WATCH_OFF).find(([runner]) => script.startsWith(runner))?.[1];
}

function withArgument(run: string, argument: string | undefined): string {
  return argument ? `${run}${run.startsWith("npm ") ? " --" : ""} ${argument}` : run;
}

function manifestOf(project: ProjectFiles, name: string): Manifest {
  return parseJsonc({ name, text: project.read(name) ?? "{}" }, manifestSchema, { allowsRepeatedKeys: true });
}

/** For a monorepo whose root has no test script. One script that watches or rewrites would spoil the whole run. */
function testsOfPackages(project: ProjectFiles, manager: string, root: Manifest): DetectedCheck[] {
  const manifests = packageFolders(project, root.workspaces).map((folder) =>
    manifestOf(project, `${folder}/package.json`),
  );
  const scripts = manifests.map((manifest) => manifest.scripts?.test).filter((script) => typeof script === "string");
  if (scripts.length === 0 || scripts.some((script) => UNFIT.test(script))) return [];
  const [once] = manifests.flatMap((one) =>
    typeof one.scripts?.test === "string" ? (watchOff(one.scripts.test, one, root) ?? []) : [],
  );
  // Every script gets the argument, so each must know it.
  if (once && (once !== "--run" || !scripts.every((script) => ENDS_IN_VITEST.test(script)))) return [];
  const areNamed = manifests.every((one) => Boolean(one.name) || one.scripts?.test === undefined);
  const run = testEveryPackage(project, { manager, declared: root.packageManager, areNamed });
  return run ? [{ name: "test", run: withArgument(run, once) }] : [];
}

function managerOf(project: ProjectFiles, declared: string | undefined): string {
  const named = /^(npm|pnpm|yarn|bun)@/.exec(declared ?? "")?.[1];
  return named ?? Object.entries(LOCKFILES).find(([, files]) => files.some((file) => project.has(file)))?.[0] ?? "npm";
}
