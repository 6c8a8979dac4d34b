// `#print axioms`, asked through Lake.
import fs from "node:fs";
import path from "node:path";
import { qualified } from "../declarations.js";
import { projectFileOf } from "../project-file.js";
import type { Answer, Assumptions, AxiomAudit, Workbench } from "../prover.js";

/** A name may end in a quote, and a long list is wrapped. */
const REPLY = /'([^\n]+)' (?:does not depend on any axioms|depends on axioms:\s*\[([^\]]*)\])/g;

export const leanAudit: AxiomAudit = {
  settings: /(?:^|\/)(?:lakefile\.toml|lake-manifest\.json|lean-toolchain)$/,
  async ask(subjects, bench) {
    const answers = new Map<string, Answer>();
    const inOrder: Assumptions[] = [];
    for (const subject of subjects) {
      const names = subjects.filter(({ file }) => file === subject.file).map(qualified);
      const answer = answers.get(subject.file) ?? (await printAxioms(subject.file, names, bench));
      answers.set(subject.file, answer);
      inOrder.push(axiomsIn(answer, qualified(subject)));
    }
    return inOrder;
  },
};

async function printAxioms(file: string, names: string[], bench: Workbench): Promise<Answer> {
  const lakefile = projectFileOf(file, ["lakefile.lean", "lakefile.toml"], bench);
  const cwd = path.join(bench.root, lakefile?.folder ?? ".");
  const module = lakefile && moduleOf(path.posix.relative(lakefile.folder, file), lakefile.text);
  if (module) {
    // An import reads what was last compiled, which may be from before an assumption was added.
    const build = await bench.run(["lake", "build", `+${module}`], cwd);
    if (build.exit !== 0) return build;
  }
  const query = path.join(bench.scratch, "CheckreinAxioms.lean");
  const opening = module ? `import ${module}` : bench.read(file);
  fs.writeFileSync(query, [opening, ...names.map((name) => `#print axioms ${name}`), ""].join("\n"));
  return bench.run(["lake", "env", "lean", query], cwd);
}

function moduleOf(file: string, lakefile: string): string {
  const folders = Array.from(lakefile.matchAll(/\bsrcDir\s*:?=\s*["']([^"']+)["']/g), ([, folder = ""]) =>
    path.posix.join(folder, "/"),
  );
  // A library's folder is inside its package's.
  const within = folders.reduce((rest, folder) => (rest.startsWith(folder) ? rest.slice(folder.length) : rest), file);
  const parts = within.replace(/\.lean$/, "").split("/");
  return parts.map((part) => (/^[\p{L}_][\p{L}\d_']*$/u.test(part) ? part : `«${part}»`)).join(".");
}

function axiomsIn({ exit, output }: Answer, name: string): Assumptions {
  const plain = (text = ""): string => text.replace(/[«»]|^_private\..*?\.0\./g, "");
  // The last one is ours: the source may print some of its own.
  const reply = [...output.matchAll(REPLY)].findLast(([, about]) => plain(about) === plain(name));
  if (exit !== 0 || !reply) return { unreadable: output };
  return (reply[2] ?? "").split(",").flatMap((axiom) => axiom.trim() || []);
}
