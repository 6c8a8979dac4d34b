// Restoring a file does not undo what `compile` made of it, so a mark outlasts Ctrl-C and the journal.
import fs from "node:fs";
import path from "node:path";
import { LOCAL_FOLDER, type Finding } from "@checkrein/contracts";
import { makeIgnoredFolder, quoteForShell, replaceFile } from "@checkrein/workspace";
import { red } from "./findings.js";
import type { Pair } from "./manifest.js";
import { nameOf } from "./verified.js";

const markOf = (pair: Pair, root: string): string => path.join(root, LOCAL_FOLDER, `${nameOf(pair)}.mutant-build`);

export function markMutantBuild(pair: Pair, root: string): void {
  makeIgnoredFolder(path.join(root, LOCAL_FOLDER));
  fs.mkdirSync(path.dirname(markOf(pair, root)), { recursive: true });
  replaceFile(markOf(pair, root), "");
}

export function clearMutantBuild(pair: Pair, root: string): void {
  fs.rmSync(markOf(pair, root), { force: true });
}

export function mayHoldMutantBuild(pair: Pair, root: string): boolean {
  return pair.bites.some(({ compile }) => compile !== undefined) && fs.existsSync(markOf(pair, root));
}

export function mutantBuild(pair: Pair): Finding {
  return red(pair, "mutant_build", {
    message: "its bite is under way or did not finish, so the build output may still be broken on purpose.",
    fix: `Run \`checkrein pairs verify ${quoteForShell(pair.id)}\`, which builds it again.`,
  });
}
