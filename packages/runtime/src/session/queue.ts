// Each process adds an entry to a shared journal and reads that back, so all agree on who came first, with no lock that
// a killed one could leave behind.
import type { RecordFormat } from "@checkrein/contracts";
import { Journal } from "@checkrein/workspace";

/** Every caller reads the journal, so it holds only about the last hundred entries. */
const JOURNAL_BYTES = 4096;

/** The entries up to and including the caller's own. There are none if the journal turned over in between. */
export function queueUp<Entry extends { at: number }>(folder: string, entry: Entry): { entries: Entry[]; own?: Entry } {
  type Stored = Entry & { nonce: number };
  const format: RecordFormat<Stored> = {
    version: 1,
    parse: (data) => (typeof (data as { at?: unknown }).at === "number" ? (data as Stored) : undefined),
  };
  const journal = new Journal(folder, format, JOURNAL_BYTES);
  const nonce = Math.random();
  journal.append({ ...entry, nonce });
  const all = journal.read();
  const entries = all.slice(0, all.findIndex((stored) => stored.nonce === nonce) + 1);
  return { entries, own: entries.at(-1) };
}
