// Compiles a copy of a Coq project. The `.vo` files in the project may be older than its sources, and are not ours.
import fs from "node:fs";
import path from "node:path";
import { isWithin } from "@checkrein/workspace";
import { projectFileOf } from "../project-file.js";
import type { Answer, Workbench } from "../prover.js";

interface Mapping {
  flag: string;
  /** Absolute, in the project. */
  folder: string;
  prefix: string;
}

interface Project {
  /** Absolute. */
  folder: string;
  mappings: Mapping[];
  /** What `coqc` takes besides the mappings. */
  options: string[];
}

export interface Build {
  /** The logical name of the file that was asked for. */
  module: string;
  /** The last part of the name of each module that was compiled. */
  compiled: string[];
  /** Runs `coqc` with the project's flags. */
  compile(file: string): Promise<Answer>;
}

const NOT_SOURCES = /^(?:\.|(?:_build|_opam|node_modules)$)/;

/** Compiles `file` after all that it requires. What an earlier call on this bench compiled is kept. */
export async function buildCopy(file: string, bench: Workbench): Promise<Build | { unreadable: string }> {
  const source = path.join(bench.root, file);
  const { folder, mappings, options } = projectOf(file, bench);
  const copyOf = (real: string): string =>
    isWithin(bench.root, real) ? path.join(bench.scratch, "copy", path.relative(bench.root, real)) : real;
  for (const mapping of mappings) {
    if (isWithin(bench.root, mapping.folder)) copySources(mapping.folder, copyOf(mapping.folder));
  }
  const cwd = copyOf(folder);
  fs.mkdirSync(cwd, { recursive: true });
  // coqdep cannot read a path with a space in it, and the folders above the project often have one.
  const near = (real: string): string => (isWithin(bench.root, real) ? path.relative(cwd, copyOf(real)) || "." : real);
  const paths = mappings.flatMap((mapping) => [mapping.flag, near(mapping.folder), mapping.prefix]);
  const compile = (target: string): Promise<Answer> => bench.run(["coqc", "-q", ...paths, ...options, target], cwd);

  const order = await bench.run(["coqdep", ...paths, "-sort", near(source)], cwd);
  if (order.exit !== 0) return { unreadable: order.output };
  const listed = order.output.replace(/^(?:\*\*\* |Warning).*$/gm, "").split(/\s+/);
  const due = listed.filter((name) => name.endsWith(".v")).map((name) => path.resolve(cwd, name));
  const ours = [...new Set([...due, copyOf(source)])].filter((name) => isWithin(bench.scratch, name));
  for (const target of ours) {
    const answer = fs.existsSync(`${target}o`) ? undefined : await compile(target);
    if (answer && answer.exit !== 0) return { unreadable: answer.output.replaceAll(copyOf(bench.root), ".") };
  }

  // Of two mappings that hold a file, Coq goes by the later one.
  const home = mappings.findLast((mapping) => isWithin(mapping.folder, source));
  const parts = path
    .relative(home?.folder ?? folder, source)
    .replace(/\.v$/, "")
    .split(path.sep);
  const module = [home?.prefix, ...parts].filter(Boolean).join(".");
  return { module, compiled: ours.map((name) => path.basename(name, ".v")), compile };
}

function projectOf(file: string, bench: Workbench): Project {
  const found = projectFileOf(file, ["_CoqProject", "_RocqProject"], bench) ?? duneTheoryOf(file, bench);
  const folder = path.join(bench.root, found?.folder ?? path.dirname(file));
  const entries = (found?.text.match(/"[^"]*"|#.*|[^\s"#]+/g) ?? [])
    .filter((entry) => !entry.startsWith("#"))
    .map((entry) => entry.replace(/^"|"$|^''$/g, ""));
  const project: Project = { folder, mappings: [], options: [] };
  for (const [index, flag] of entries.entries()) {
    const [value = "", prefix = ""] = entries.slice(index + 1, index + 3);
    if (entries[index - 1] === "-arg") continue;
    if (flag === "-R" || flag === "-Q") project.mappings.push({ flag, folder: path.resolve(folder, value), prefix });
    if (flag === "-I") project.options.push(flag, path.resolve(folder, value));
    if (flag === "-arg")
      project.options.push(...(value.match(/'[^']*'|\S+/g) ?? []).map((arg) => arg.replaceAll("'", "")));
  }
  const source = path.join(bench.root, file);
  if (!project.mappings.some((mapping) => isWithin(mapping.folder, source)))
    project.mappings.unshift({ flag: "-Q", folder: path.dirname(source), prefix: "" });
  return project;
}

function duneTheoryOf(file: string, bench: Workbench): { folder: string; text: string } | undefined {
  const dune = projectFileOf(file, ["dune"], bench);
  const name = /\((?:coq|rocq)\.theory\b[^]*?\(name\s+([\w.']+)/.exec(dune?.text ?? "")?.[1];
  return dune && name ? { folder: dune.folder, text: `-R . ${name}` } : undefined;
}

/** From the disk and not from git, since generated sources and submodules are needed too. */
function copySources(from: string, to: string): void {
  fs.mkdirSync(to, { recursive: true });
  for (const entry of fs.existsSync(from) ? fs.readdirSync(from, { withFileTypes: true }) : []) {
    const [source, copy] = [path.join(from, entry.name), path.join(to, entry.name)];
    if (NOT_SOURCES.test(entry.name)) continue;
    if (entry.isDirectory()) copySources(source, copy);
    else if (entry.name.endsWith(".v") && fs.existsSync(source) && !fs.existsSync(copy)) fs.copyFileSync(source, copy);
  }
}
