// Before a teammate's work is taken as done, the files that its tools reported writing are looked for on disk.
import fs from "node:fs";
import path from "node:path";
import { listSome, type Answer, type HookContext, type HookEvent, type Records } from "@checkrein/contracts";
import { recordFormat } from "@checkrein/contracts/schema";
import type { Effects } from "@checkrein/policy-core";
import { Journal, fingerprint } from "@checkrein/workspace";
import * as z from "zod/mini";
import { isDue } from "../session/throttle.js";

interface FileReport {
  agentId?: string;
  written: string[];
  /** A folder stands for all in it. */
  deleted: string[];
}

const WARNING_PAUSE_MS = 30_000;

const reportFormat = recordFormat<FileReport>(1, () =>
  z.object({ agentId: z.optional(z.string()), written: z.array(z.string()), deleted: z.array(z.string()) }),
);
const journalOf = (session: Records): Journal<FileReport> =>
  new Journal(path.join(session.folder, "files"), reportFormat);

export function recordFiles(
  { agentId }: HookEvent,
  effects: readonly Effects[],
  { root, sessionRecords }: HookContext,
): void {
  const written = effects
    .flatMap(({ runs, overwrites }) => (runs.length === 0 ? overwrites : []))
    .map((effect) => effect.path)
    .filter((file) => file.startsWith(root + path.sep));
  // Of a pattern, all that can be told is the folder.
  const deleted = effects.flatMap(({ deletes }) =>
    deletes.map((effect) => effect.path.replace(/[\\/][^\\/]*[*?[…].*/, "")),
  );
  if (written.length + deleted.length > 0) journalOf(sessionRecords).append({ agentId, written, deleted });
}

export function checkTeammate(
  { teammate, agentId }: HookEvent<"teammate-idle">,
  context: HookContext,
): Answer | undefined {
  const { root, sessionRecords } = context;
  const reports = journalOf(sessionRecords).read();
  const isTheirs = (report: FileReport): boolean =>
    report.agentId !== undefined && (report.agentId === agentId || report.agentId.includes(teammate));
  // A host need not say which agent a teammate is. Then all of the session's files are looked at.
  const counts = reports.some(isTheirs) ? isTheirs : (): boolean => true;

  let files: string[] = [];
  for (const report of reports) {
    files = files.filter((file) => !report.deleted.some((gone) => file === gone || file.startsWith(gone + path.sep)));
    if (counts(report)) files.push(...report.written);
  }
  const missing = [...new Set(files)].filter((file) => !fs.existsSync(file)).map((file) => path.relative(root, file));
  if (missing.length === 0 || !isDue(context, `teammate-${fingerprint(teammate)}`, WARNING_PAUSE_MS)) return undefined;

  const text = `checkrein: ${teammate} is idle, but files that were reported as written are not on disk: ${listSome(missing)}.`;
  return { notice: text, context: `${text} Check that before you take the work as done.` };
}
