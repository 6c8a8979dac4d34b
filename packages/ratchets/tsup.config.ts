import { copyFileSync, mkdirSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { library } from "../../tsup.base.js";

/** Ships the three grammars that we use, out of a package that holds sixteen. */
function copyGrammars(): Promise<void> {
  const source = path.dirname(createRequire(import.meta.url).resolve("@vscode/tree-sitter-wasm"));
  const copy = (from: string, to = from) => {
    copyFileSync(path.join(source, from), path.join("dist/grammars", to));
  };
  mkdirSync("dist/grammars", { recursive: true });
  copy("../LICENSE", "LICENSE");
  copy("tree-sitter.js", "tree-sitter.cjs");
  copy("tree-sitter.wasm");
  for (const language of ["python", "go", "rust"]) copy(`tree-sitter-${language}.wasm`);
  return Promise.resolve();
}

export default { ...library("src/index.ts"), onSuccess: copyGrammars };
