import fs from "node:fs";
import path from "node:path";
import { CheckreinError } from "@checkrein/contracts";
import { statIfPresent } from "@checkrein/workspace";

/** Throws if `file`, or a folder between `root` and it, is a link, through which a write could land anywhere. */
export function refuseLinks(root: string, file: string): void {
  for (let place = file; place !== "."; place = path.dirname(place)) {
    if (statIfPresent(path.join(root, place), fs.lstatSync)?.isSymbolicLink()) {
      throw new CheckreinError(
        "CHECKREIN_BAD_FILE",
        `${path.join(root, place)} is a link, and nothing is written through one. Remove it first.`,
      );
    }
  }
}
