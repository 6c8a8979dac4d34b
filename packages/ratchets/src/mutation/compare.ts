// When one measurement is weaker than another.
import { count, type Finding } from "@checkrein/contracts";
import { Matching, joinKey } from "../match.js";
import { RECORD, describeScore, scoreOf, sumOf, type Counts, type MutationRecord, type Survivor } from "./files.js";

export function weakenings(old: MutationRecord, now: MutationRecord): Finding[] {
  const deleted = sumOf(now.deletedFiles.flatMap((file) => old.files[file] ?? []));
  const kept = { killed: old.killed - deleted.killed, survived: old.survived - deleted.survived };
  const isBelow = (other: Counts): boolean =>
    BigInt(now.killed) * BigInt(other.killed + other.survived) < BigInt(other.killed) * BigInt(now.scored);
  const faults = {
    // A renamed file counts in the old whole, and a deleted one only in what is kept.
    score:
      isBelow(old) &&
      (isBelow(kept) || kept.killed + kept.survived === 0) &&
      `The mutation score fell from ${describeScore(old)} to ${describeScore(now)}.`,
    survived: now.survived > old.survived && `Surviving mutants rose from ${old.survived} to ${now.survived}.`,
    scored:
      now.scored < kept.killed + kept.survived &&
      `Scored mutants fell from ${old.scored} to ${now.scored}, which deleted files do not explain.`,
    ignored: now.ignored > old.ignored && `Ignored mutants rose from ${old.ignored} to ${now.ignored}.`,
  };
  const file = RECORD.path;
  return Object.entries(faults).flatMap(([kind, message]): Finding[] =>
    message ? [{ id: `mutation:${file}:${kind}`, category: `mutation.${kind}`, status: "red", file, message }] : [],
  );
}

/** Those of `survivors` that the old record did not have. Where its list was cut, a file's count decides. */
export function newSurvivors(old: MutationRecord, now: MutationRecord, survivors: Survivor[]): Survivor[] {
  const { appeared } = new Matching(old.survivors, survivors)
    .by(({ file, line, what }) => joinKey(file, line, what))
    .by(({ file, what }) => joinKey(file, what));
  const isListed = (file: string): boolean =>
    old.survivors.filter((each) => each.file === file).length >= (old.files[file]?.survived ?? 0);
  const hasMore = (file: string): boolean => (now.files[file]?.survived ?? 0) > (old.files[file]?.survived ?? 0);
  return [...appeared].filter(({ file }) => isListed(file) || hasMore(file));
}

/** What is wrong with a record's own figures, if anything. */
export function inconsistency(record: MutationRecord): string | undefined {
  const { killed, survived, scored, timeout, score, survivors } = record;
  if (scored === 0) return "it scored no mutant";
  if (killed + survived !== scored) return `${killed} killed and ${survived} survived are not ${scored} scored`;
  if (timeout > killed) return `${count(timeout, "timeout")} cannot be among ${killed} killed`;
  if (Math.abs(score - scoreOf(record)) > 0.00011) return `${killed} of ${scored} is not a score of ${score}`;
  const byFile = sumOf(Object.values(record.files));
  const isShort = Math.max(survivors.length, byFile.survived) > survived || byFile.killed > killed;
  return isShort ? "it lists more mutants than it counts" : undefined;
}
