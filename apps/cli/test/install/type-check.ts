// What `tsc --strict` says in a consumer's project, with no skipLibCheck. One process checks them all, to save time.
import path from "node:path";
import ts from "typescript";
import { CHECKOUT } from "../packages.js";

const OPTIONS: ts.CompilerOptions = {
  strict: true,
  noEmit: true,
  module: ts.ModuleKind.NodeNext,
  target: ts.ScriptTarget.ES2023,
  // All that a consumer is taken to have of its own.
  typeRoots: [path.join(CHECKOUT, "node_modules/@types")],
  types: ["node"],
};

const shared = new Map<string, ts.SourceFile | undefined>();
/** Other people's declarations are pinned, so each file needs checking only in the first project that has it. */
const checked = new Set<string>();

export function typeErrorsOf(file: string) {
  const root = path.dirname(file);
  const host = ts.createCompilerHost(OPTIONS);
  const read = host.getSourceFile.bind(host);
  host.getSourceFile = (name, ...rest) => {
    if (name.startsWith(root)) return read(name, ...rest);
    if (!shared.has(name)) shared.set(name, read(name, ...rest));
    return shared.get(name);
  };
  const program = ts.createProgram([file], OPTIONS, host);
  const due = program.getSourceFiles().filter(({ fileName }) => {
    const name = path.relative(root, fileName);
    if (/^node_modules\/(?!@?checkrein\/)/.test(name)) return !checked.has(name) && Boolean(checked.add(name));
    return !name.startsWith("..");
  });
  const errors = [
    ...program.getOptionsDiagnostics(),
    ...due.flatMap((source) => [...program.getSyntacticDiagnostics(source), ...program.getSemanticDiagnostics(source)]),
  ];
  return errors.map((error) => ts.formatDiagnostic(error, host));
}
