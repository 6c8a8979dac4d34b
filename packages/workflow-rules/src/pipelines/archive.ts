// How far each pipeline got. It outlasts the session, whose records go after three days.
import type { HookContext, RecordFormat } from "@checkrein/contracts";
import type { Pipeline } from "@checkrein/contracts/workflow";
import { fingerprint } from "@checkrein/workspace";
import { gapsIn } from "../evidence/gaps.js";
import type { Entry } from "../evidence/log.js";
import type { Scene } from "../evidence/scene.js";

interface Archived {
  pipeline: string;
  agentId?: string;
  variant?: string;
  /** The stages that were reached. */
  stages: string[];
  endedAt: number;
  entries: readonly Entry[];
}

const FOLDER = "pipelines";
const LIFE_MS = 7 * 24 * 60 * 60 * 1000;

const archiveFormat: RecordFormat<Archived> = {
  version: 1,
  parse: (data) => (typeof (data as Partial<Archived>).endedAt === "number" ? (data as Archived) : undefined),
};

export function archive({ id, stages }: Pipeline, scene: Scene, context: HookContext): void {
  const inquiry = { target: { tool: "", action: { tool: "" } }, scene, freshFrom: 0 };
  const agentId = scene.at.agent?.id;
  context.projectRecords.write(
    `${FOLDER}/${fingerprint([context.sessionRecords.folder, id, agentId].join())}`,
    archiveFormat,
    {
      pipeline: id,
      agentId,
      variant: scene.variant,
      stages: stages.flatMap(({ name }) => (gapsIn({ stage: name }, inquiry)?.length ? [] : name)),
      endedAt: context.now,
      entries: scene.entries,
    },
  );
}

export function pruneArchive({ projectRecords, now }: HookContext): void {
  for (const name of projectRecords.list(FOLDER)) {
    if (now - (projectRecords.read(name, archiveFormat)?.endedAt ?? 0) > LIFE_MS) projectRecords.remove(name);
  }
}
