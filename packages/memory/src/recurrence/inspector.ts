import {
  isExpectedError,
  unreadable,
  type Change,
  type Finding,
  type Inspector,
  type ProjectContext,
} from "@checkrein/contracts";
import { readStores } from "../filed/places.js";
import { keyOfRow, parseStores } from "../filed/store.js";
import { COMMITTED_STORE, LARGEST_STORE_MIB, RECURRENCE_FILE } from "../layout.js";
import { inert } from "../wording.js";
import { WRITTEN_FILES } from "../written/files.js";
import { parseLessons } from "../written/parse.js";
import { checkRecurrences, findingAbout } from "./check.js";
import { filedRecurrences, writtenRecurrences } from "./find.js";
import { namedBy, type Subject } from "./identity.js";
import { parseChecks } from "./manifest.js";
import { scanRecurrences } from "./scan.js";

/** `checkRecurrences` as a part of the gate. There, erasing a recurrence or its check is red too. */
export const recurrenceGate: Inspector<ProjectContext> = {
  name: "recurrence",
  async inspect(change, context) {
    try {
      // The gate applies the waivers itself.
      const { findings } = await checkRecurrences({ ...context, isWaived: undefined });
      return [...findings, ...(await erasures(change, context.root))];
    } catch (error) {
      if (!isExpectedError(error)) throw error;
      return [unreadable(`recurrence:${RECURRENCE_FILE}`, error)];
    }
  },
};

/** What was checked or recurring at the base, and is now neither. A waiver lifts these. */
async function erasures({ files, base }: Change, root: string): Promise<Finding[]> {
  const watched = [...WRITTEN_FILES, COMMITTED_STORE, RECURRENCE_FILE];
  if (!files.some(({ path, kind }) => kind !== "added" && watched.includes(path))) return [];
  const read = async (file: string): Promise<string> => (await base.read(file, LARGEST_STORE_MIB * 2 ** 20)) ?? "";

  const written = await Promise.all(WRITTEN_FILES.map(async (file) => parseLessons(await read(file), file).lessons));
  const checked = checkedIn(await read(RECURRENCE_FILE));
  const { recurrences, checks = [] } = scanRecurrences(root);
  const { rows } = parseStores([{ name: COMMITTED_STORE, text: await read(COMMITTED_STORE) }]);
  // A run that kills a finding ends its recurrence honestly, and only adds rows.
  const kept = new Set(parseStores(readStores(root)).rows.map(keyOfRow));
  const lostRows = rows.some((row) => !kept.has(keyOfRow(row)));
  const before = [...writtenRecurrences(written.flat()), ...(lostRows ? filedRecurrences(rows) : [])];

  const [hasCheck, wasChecked, recurs] = [namedBy(checks), namedBy(checked), namedBy(recurrences)];
  // One that still recurs is reported as unanswered instead.
  const isGone = (subject: Subject): boolean => !hasCheck(subject) && !recurs(subject);
  const lostChecks = checked.filter((check) => isGone(check) && !recurrences.some(namedBy([check])));
  const lostLessons = before.filter((recurrence) => isGone(recurrence) && !wasChecked(recurrence));
  return [
    ...erased(lostChecks, `its check was taken out of ${RECURRENCE_FILE}`, "Put it back."),
    ...erased(
      lostLessons,
      "the lessons that showed it to recur were changed or taken out",
      `Put them back, or register a check for it in ${RECURRENCE_FILE}.`,
    ),
  ];
}

function erased(subjects: readonly Subject[], what: string, fix: string): Finding[] {
  return [...new Set(subjects.map(({ identity }) => identity))].map((identity) => ({
    ...findingAbout(identity, "erased"),
    status: "red",
    message: `${inert(identity, 200)}: ${what}.`,
    fix,
  }));
}

function checkedIn(manifest: string): Subject[] {
  try {
    const checks = manifest === "" ? [] : parseChecks(manifest);
    // Under any other tag, the manifest alone does not tell a class from a finding's key.
    return checks.map(({ identity }) => ({ identity, isClass: identity.startsWith("written|") }));
  } catch (error) {
    // A manifest that was wrong held nothing, and mending it must stay possible.
    if (isExpectedError(error)) return [];
    throw error;
  }
}
