// What no other importer takes. Only what is known to be disposable is ever deleted.
import path from "node:path";
import { OLD_LESSON_FOLDERS, STAYING, ownStateFolders, prefixedFiles, usesFluxpoint } from "../layouts.js";
import { corrupt } from "../old-project.js";
import { discard, omit, type Importer, type Step } from "../step.js";
import { GUARDS_BASELINE, PROOF_BASELINE } from "./baselines.js";
import { GATES_FILE } from "./checks.js";
import { CEX_LEDGER, CEX_OUTPUT } from "./counterexamples.js";
import { ALLOW_LIST, IGNORE_LIST } from "./hygiene.js";
import { MANIFEST_FILES } from "./manifests.js";
import { STORE_NAMES } from "./state.js";

const MARKERS = [".fluxpoint-guards-restoring", ".fluxpoint-pairs-restoring"];
const TAKEN = [
  ...MANIFEST_FILES,
  ...MARKERS,
  GATES_FILE,
  IGNORE_LIST,
  ALLOW_LIST,
  PROOF_BASELINE,
  GUARDS_BASELINE,
  CEX_LEDGER,
  CEX_OUTPUT,
];
const TAKEN_STATE = [...STORE_NAMES, "runs", "releases", "waits"];

const UNKNOWN = "checkrein does not know it, so it stays.";

const DISPOSABLE: [name: RegExp, why: string][] = [
  [/^(?:STOP|logs)$/, "the old loop's own"],
  [/^(?:index|substrate\.json)$/, "recall builds its own index"],
  [/^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\.|^[\w-]+\.(?:dirty|blocks|base|lock)$/, "an ended session's state"],
];

/** The tree may still hold the mutant, and a baseline would take it in. */
export const interruptedRuns: Importer = (old) => {
  const marker = MARKERS.find((name) => old.has(name));
  if (marker === undefined) return [];
  throw corrupt(
    marker,
    1,
    "a sabotage run was interrupted. Check that the file it names is intact, then delete this marker.",
  );
};

export const leftovers: Importer = (old) => {
  const inRoot = prefixedFiles(old).filter((name) => !TAKEN.includes(name));
  const inState = ownStateFolders(old).flatMap((folder) => {
    const names = old.owns(old.nameOf(folder, "any")) ? old.list(folder) : [];
    return names.filter((name) => ![...TAKEN_STATE, ".gitignore"].includes(path.basename(name)));
  });
  const scripts = usesFluxpoint(old) ? old.list(".claude/workflows") : [];
  const isCompiled = (name: string): boolean => name.endsWith(".graph.js") && !old.peek(name)?.includes("checkrein");
  const reminders = OLD_LESSON_FOLDERS.filter((folder) => old.has(`${folder}/LESSON.md`));
  return [
    ...inRoot.map((name) => omit(name, STAYING[name] ?? UNKNOWN)),
    ...inState.map((name): Step => {
      const [, why] = DISPOSABLE.find(([pattern]) => pattern.test(path.basename(name))) ?? [];
      return why ? discard(name, why) : omit(name, UNKNOWN);
    }),
    ...scripts.filter(isCompiled).map((name) => discard(name, "`checkrein graph compile` makes a new one")),
    ...[...reminders.map((folder) => `${folder}/state.json`), ".harness/cache"]
      .filter((name) => old.has(name))
      .map((name) => discard(name, "fusengine's own state")),
  ];
};
