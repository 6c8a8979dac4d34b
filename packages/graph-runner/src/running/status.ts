// The STATUS line of a campaign's file. That of a loop is not ours to move.
import path from "node:path";
import { editWorkFile, parseWorkFile, withStatus, type WorkFile, type WorkStatus } from "@checkrein/work-file";
import { readTextFile } from "@checkrein/workspace";
import { badLaunch } from "./launch.js";

function readWork(root: string, file: string): WorkFile | undefined {
  return parseWorkFile(readTextFile(path.resolve(root, file)) ?? "", file);
}

export function requireReady(root: string, file: string): void {
  if (readWork(root, file)?.status === "DESIGN")
    throw badLaunch(
      `${file} says STATUS: DESIGN. Once the check is clean and the campaign has been audited, make that READY.`,
    );
}

/** It is `DONE` only with every line of the Definition of Done ticked. */
export async function moveStatus(root: string, file: string, wanted: WorkStatus): Promise<void> {
  const work = readWork(root, file);
  if (work?.status === undefined || work.status === "ACTIVE") return;
  const status = wanted === "DONE" && work.definitionOfDone.some(({ isMet }) => !isMet) ? "READY" : wanted;
  await editWorkFile(root, (text) => withStatus(text, status), file);
}
