// The three stages. Each starts from the files alone, so there is no record of progress for a kill to spoil.
import { CONFIG_FILE, CheckreinError, isExpectedError } from "@checkrein/contracts";
import { parseConfig } from "@checkrein/contracts/config";
import { deleteSources } from "./deletion.js";
import { Draft } from "./draft.js";
import { ignoredResults, linkedResults } from "./hazards.js";
import { IMPORTERS } from "./importers/index.js";
import { firedEffects } from "./importers/state.js";
import { oldSwitches } from "./importers/wiring.js";
import { SEEN_FILE, noteSeen, withLateEdits } from "./late-edits.js";
import { layoutsOf, type Layout } from "./layouts.js";
import { OldProject, type Site } from "./old-project.js";
import { omit, type Importer, type Move, type Step, type Task } from "./step.js";

/** The whole new text of a file. */
export interface WiringEdit {
  file: string;
  content: string;
  isExecutable?: boolean;
}

export interface MigrationOptions extends Site {
  /** The config to start from in a project that has none. */
  newConfig?: string;
  /**
   * Given the text of the migrated config, the changes that make hosts call checkrein. They are written after the data, and
   * no later than the old tool is switched off. Without this, the old tool stays on.
   */
  wiring?: (config: string) => readonly WiringEdit[];
}

export interface MoveReport {
  /** Paths are relative to the root, or absolute outside it. A variable is named with its file. */
  from: string;
  to: string;
  what: string;
  /** `done` was in place already. `pending` is what `apply` moves. Of a `conflict`, it cannot move all. */
  status: "done" | "pending" | "moved" | "conflict";
  /** The parts that are not in the result, for a `conflict`, and for all that holds `finalize` back. */
  lacking: string[];
}

export interface MigrationReport {
  root: string;
  layouts: Layout[];
  moves: MoveReport[];
  /** What cannot move, and stays where it is. */
  omissions: { from: string; why: string }[];
  /** What `finalize` deletes with no counterpart. */
  discards: { from: string; why: string }[];
  /** Each corrupt file, with its line, and each result that would not outlast its source. Only a plan has any, as the other two throw. */
  faults: string[];
  /** Figures before and after, and warnings. */
  remarks: string[];
  written: string[];
  deleted: string[];
}

interface Survey {
  old: OldProject;
  moves: (Move | Task)[];
  report: MigrationReport;
}

/** What would move, and what cannot. It writes nothing. */
export function planMigration(options: MigrationOptions): MigrationReport {
  const found = survey(options);
  rehearse(found, options);
  return found.report;
}

/** Adds all that the result lacks, and deletes nothing. Throws before it writes if any file is corrupt. */
export async function applyMigration(options: MigrationOptions): Promise<MigrationReport> {
  const found = survey(options);
  const { moves, report } = found;
  const rehearsal = rehearse(found, options);
  refuseFaults(report, "Nothing was written.");
  for (const [at, move] of moves.entries()) {
    const entry = report.moves[at];
    if (entry?.status !== "pending") continue;
    if (move.kind === "task") report.remarks.push(...(await move.carry(rehearsal)));
    entry.lacking = move.lacking(rehearsal);
    entry.status = entry.lacking.length > 0 ? "conflict" : "moved";
  }
  // The hosts change over only once all that the gate reads is there.
  const wiring = moves.filter(({ isWiring }) => isWiring).map(({ to }) => to);
  noteSeen(moves, new Draft(report.root), rehearsal);
  return { ...report, written: rehearsal.save({ last: wiring }).filter((file) => file !== SEEN_FILE) };
}

/** Deletes the sources, if every part of every one is found in the result. Otherwise it deletes nothing. */
export function finalizeMigration(options: MigrationOptions): MigrationReport {
  const { old, moves, report } = survey(options);
  const result = new Draft(old.root);
  report.moves = moves.map((move) => {
    const lacking = orFault(report, () => move.lacking(result)) ?? [];
    return describe(move, lacking.length > 0 ? "pending" : "done", lacking);
  });
  refuseFaults(report, "Nothing was deleted.");
  if (report.layouts.length === 0 || report.moves.some(({ status }) => status !== "done")) return report;

  return { ...report, deleted: deleteSources(old, doomedBy(moves, report.discards)) };
}

/** The old ledgers with a fired effect that checkrein's lacks, and so would fire again. Throws if one is corrupt. */
export function unmovedLedgers(site: Site): string[] {
  const old = new OldProject(site);
  const disk = new Draft(old.root);
  const copies = firedEffects(old).filter((step) => step.kind === "move");
  // Either of checkrein's two copies holds an effect back.
  const isMoved = (name: string): boolean =>
    copies.some((move) => move.from === name && move.lacking(disk).length === 0);
  return [...new Set(copies.map(({ from }) => from))].filter((name) => !isMoved(name));
}

/** The files by which a layout is known go last, so that a run after a kill still finds the rest. */
function doomedBy(moves: readonly (Move | Task)[], discards: MigrationReport["discards"]): string[] {
  const kept = new Set(moves.filter(({ keepsSource }) => keepsSource).map(({ from }) => from));
  return [...discards, ...moves.toReversed()].map(({ from }) => from).filter((name) => !kept.has(name));
}

function survey(options: MigrationOptions): Survey {
  const old = new OldProject(options);
  const empty = { moves: [], omissions: [], discards: [], faults: [], remarks: [], written: [], deleted: [] };
  const report: MigrationReport = { root: old.root, layouts: [], ...empty };
  report.layouts = orFault(report, () => layoutsOf(old)) ?? [];
  if (report.layouts.length === 0) return { old, moves: [], report };

  orFault(report, () => parseConfig(old.peek(CONFIG_FILE)));
  const run = (importer: Importer): Step[] => orFault(report, () => importer(old)) ?? [];
  const steps = IMPORTERS.flatMap(run);
  const { wiring } = options;
  if (wiring)
    steps.push(...run(() => wiring(configAfter(steps, firstDraft(old, options))).map(wiringMove)), ...run(oldSwitches));
  const moves = steps
    .filter((step) => step.kind === "move" || step.kind === "task")
    .map((move) => withLateEdits(move, new Draft(old.root)));
  const shared = new Set(
    moves.filter(({ from, keepsSource }) => !keepsSource && !old.owns(from)).map(({ from }) => from),
  );
  steps.push(
    ...[...shared].map((name) => omit(name, "It is copied and never deleted, as it lies outside this clone.")),
  );

  const listed = (kind: Step["kind"]): MigrationReport["omissions"] =>
    steps.flatMap((step) => ("why" in step && step.kind === kind ? { from: step.from, why: step.why } : []));
  const discards = listed("discard");
  const [results, handedOver] = [moves.map(({ to }) => to), moves.filter(({ keepsSource }) => !keepsSource)];
  const hazards = (): string[] => [
    ...linkedResults(old, results, doomedBy(moves, discards)),
    ...ignoredResults(old, handedOver),
  ];
  report.faults.push(...(orFault(report, hazards) ?? []));
  return { old, moves, report: { ...report, omissions: listed("omission"), discards } };
}

function firstDraft(old: OldProject, { newConfig }: MigrationOptions): Draft {
  const draft = new Draft(old.root);
  if (newConfig !== undefined && !old.has(CONFIG_FILE)) draft.write(CONFIG_FILE, newConfig);
  return draft;
}

function configAfter(steps: readonly Step[], draft: Draft): string {
  for (const step of steps)
    if (step.kind === "move" && step.to === CONFIG_FILE && step.lacking(draft).length > 0) step.carry(draft);
  return draft.read(CONFIG_FILE) ?? "{}";
}

function wiringMove({ file, content, isExecutable }: WiringEdit): Move {
  let isCarried = false;
  return {
    kind: "move",
    from: file,
    to: file,
    what: "wire checkrein in",
    keepsSource: true,
    isWiring: true,
    carry(draft) {
      draft.write(file, content, isExecutable ? 0o755 : undefined);
      isCarried = true;
    },
    lacking: () => (isCarried ? [] : ["checkrein's wiring"]),
  };
}

/** Makes every move in memory, and notes in the report how each went. */
function rehearse({ old, moves, report }: Survey, options: MigrationOptions): Draft {
  const disk = new Draft(old.root);
  const draft = moves.length > 0 ? firstDraft(old, options) : disk;
  const attempt = (move: Move | Task): MoveReport => {
    if (move.lacking(disk).length === 0) return describe(move, "done");
    if (move.kind === "task") return describe(move, "pending");
    if (move.lacking(draft).length > 0) move.carry(draft);
    const lacking = move.lacking(draft);
    return describe(move, lacking.length > 0 ? "conflict" : "pending", lacking);
  };
  report.moves = moves.map((move) => orFault(report, () => attempt(move)) ?? describe(move, "pending"));
  return draft;
}

function describe({ from, to, what }: Move | Task, status: MoveReport["status"], lacking: string[] = []): MoveReport {
  return { from, to, what, status, lacking };
}

/** One corrupt file must not hide the next. */
function orFault<Result>({ faults }: MigrationReport, work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (!isExpectedError(error)) throw error;
    if (!faults.includes(error.message)) faults.push(error.message);
    return undefined;
  }
}

function refuseFaults({ faults }: MigrationReport, outcome: string): void {
  if (faults.length > 0) throw new CheckreinError("CHECKREIN_BAD_FILE", [...faults, outcome].join("\n"));
}
