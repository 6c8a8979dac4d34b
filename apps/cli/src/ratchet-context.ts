import path from "node:path";
import type { RatchetContext } from "@checkrein/contracts";
import { branchPoint, inspectProject } from "@checkrein/done-gate";
import { ratchetContext } from "@checkrein/ratchets";
import { requireRepository } from "@checkrein/workspace";
import { configFor } from "./judging-config.js";
import { recordsOf } from "./project.js";
import { oneLine } from "./terminal.js";

export interface ContextFlags {
  against?: string;
  params?: string;
}

/** Lends `work` the project around the current folder, as the ratchets read it. */
export async function withRatchetContext<Result>(
  { against, params }: ContextFlags,
  work: (context: RatchetContext) => Promise<Result>,
): Promise<Result> {
  const { root } = requireRepository(".");
  const base = against === undefined ? undefined : await branchPoint(root, against);
  const stored = await configFor(root, base);
  const config = {
    ...stored,
    ratchets: { ...stored.ratchets, ...(params && { protocolParams: path.resolve(params) }) },
  };
  const onProgress = (step: string): void => {
    console.error(`  ${oneLine(step)}`);
  };
  return inspectProject({ cwd: root, base, config, projectRecords: recordsOf(root) }, (change, project) =>
    work(ratchetContext(change, { ...project, onProgress })),
  );
}
