import fs from "node:fs";
import path from "node:path";
import { HARNESS_CHECK, HARNESS_FILE } from "@checkrein/contracts";
import { readTextFile } from "@checkrein/workspace";
import { node } from "./node.js";
import { python } from "./python.js";
import type { DetectedCheck, ProjectFiles, Stack } from "./stack.js";

export type { DetectedCheck };

const rust: Stack = {
  name: "rust",
  detect(project) {
    const manifest = project.read("Cargo.toml");
    if (manifest === undefined) return [];
    return [{ name: "test", run: /^\s*\[workspace[\].]/m.test(manifest) ? "cargo test --workspace" : "cargo test" }];
  },
};

const go: Stack = {
  name: "go",
  detect: (project) => (project.has("go.mod") ? [{ name: "test", run: "go test ./..." }] : []),
};

const STACKS = [node, python, rust, go];

/** The checks that a project's own files describe, quickest first. Nothing is run. */
export function detectChecks(root: string): DetectedCheck[] {
  return fs.existsSync(path.join(root, HARNESS_FILE)) ? [HARNESS_CHECK] : detectStackChecks(root);
}

export function detectStackChecks(root: string): DetectedCheck[] {
  const project: ProjectFiles = {
    has: (file) => fs.existsSync(path.join(root, file)),
    read: (file) => readTextFile(path.join(root, file)),
    list: (folder) => (project.has(`${folder}/`) ? fs.readdirSync(path.join(root, folder)) : []),
  };

  // A Makefile is how its project wants to be run, so a target stands in for the stacks' checks of that name.
  const targets = makeTargets(project);
  const checks = new Map(targets.map((check) => [check.name, check]));
  for (const stack of STACKS) {
    for (const check of stack.detect(project).filter(({ name }) => !targets.some((target) => target.name === name))) {
      const name = checks.has(check.name) ? `${check.name}-${stack.name}` : check.name;
      checks.set(name, { ...check, name });
    }
  }
  const isTest = (check: DetectedCheck): number => Number(check.name.startsWith("test"));
  return [...checks.values()].sort((a, b) => isTest(a) - isTest(b));
}

function makeTargets(project: ProjectFiles): DetectedCheck[] {
  const makefile = ["GNUmakefile", "makefile", "Makefile"].map((name) => project.read(name)).find(Boolean) ?? "";
  const rules = makefile.replace("\uFEFF", "").matchAll(/^([\w .-]+?) *::?(?![:=])/gm);
  const targets = new Set([...rules].flatMap(([, names = ""]) => names.split(" ")));
  const found = { typecheck: ["typecheck"], lint: ["lint"], test: ["test", "tests", "check"] };
  return Object.entries(found).flatMap(([name, spellings]) => {
    const target = spellings.find((spelling) => targets.has(spelling));
    return target ? [{ name, run: `make ${target}` }] : [];
  });
}
