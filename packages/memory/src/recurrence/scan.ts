import { groupBy } from "@checkrein/contracts";
import { toClassKey } from "../class-key.js";
import { toLessons } from "../filed/lessons.js";
import { readStores } from "../filed/places.js";
import { parseStores } from "../filed/store.js";
import { readWrittenLessons } from "../written/files.js";
import { filedRecurrences, writtenRecurrences, type Recurrence } from "./find.js";
import { namedBy } from "./identity.js";
import { readRecurrenceChecks, type RecurrenceCheck } from "./manifest.js";

export interface RecurrenceScan {
  recurrences: (Recurrence & { hasCheck: boolean })[];
  /** Undefined if there is no manifest. */
  checks?: RecurrenceCheck[];
  /** How many lessons there are, of both kinds. */
  lessons: number;
  /** By tag, how many lessons have no class, and so can recur unnoticed. Written ones are under `written`. */
  unclassed: Record<string, number>;
  /** A sentence for each line of the store that cannot be read. */
  unreadable: string[];
}

/** Runs no command. Throws for a malformed manifest. */
export function scanRecurrences(root: string): RecurrenceScan {
  const checks = readRecurrenceChecks(root);
  const { rows, unreadable } = parseStores(readStores(root));
  const [written, filed] = [readWrittenLessons(root), toLessons(rows)];
  const hasCheck = namedBy(checks ?? []);
  const tags = [
    ...filed.flatMap(({ latest }) => (latest.classKey ? [] : latest.tag)),
    ...written.flatMap(({ triggers }) => (toClassKey(triggers.class ?? "") ? [] : "written")),
  ];
  return {
    recurrences: [...filedRecurrences(rows), ...writtenRecurrences(written)].map((recurrence) => ({
      ...recurrence,
      hasCheck: hasCheck(recurrence),
    })),
    checks,
    lessons: written.length + filed.length,
    unclassed: Object.fromEntries([...groupBy(tags.sort(), (tag) => tag)].map(([tag, all]) => [tag, all.length])),
    unreadable,
  };
}
