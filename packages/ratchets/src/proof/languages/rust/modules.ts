// Whether a whole Rust file is test code.
import { posix } from "node:path";
import type { TreeReader } from "@checkrein/contracts";
import { RUST, isBalanced, lex, spells } from "../../../lexer/index.js";
import { statementsOf } from "./statements.js";

export const TEST_FILE = /(^|\/)(tests|benches)\/|(^|\/)(build|tests?|\w+_tests?)\.rs$/;

/** Whether its module, or one around that, is declared as in `#[cfg(test)] mod helpers;`. */
export async function isTestModule(file: string, tree: Pick<TreeReader, "read">): Promise<boolean> {
  if (/(^|\/)(lib|main)\.rs$/.test(file)) return false;
  const module = file.replace(/(\/mod)?\.rs$/, "");
  const [folder, name] = [posix.dirname(module), posix.basename(module)];
  const parents = [...["lib.rs", "main.rs", "mod.rs"].map((each) => posix.join(folder, each)), `${folder}.rs`];
  for (const parent of parents.filter((each) => each !== file)) {
    const text = await tree.read(parent);
    const tokens = text?.includes(`mod ${name};`) ? lex(text, RUST) : undefined;
    if (!tokens || !isBalanced(tokens)) continue;
    const owners = statementsOf(tokens, false);
    const declarations = owners.filter((_, index) => spells(tokens, index, "mod", name, ";"));
    if (declarations.length > 0) return declarations.every(({ isTest }) => isTest) || isTestModule(parent, tree);
  }
  return false;
}
