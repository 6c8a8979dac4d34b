// What a session has done, as an append-only journal. Parallel hooks lose no entry, and no output of a call is kept.
import path from "node:path";
import { BURST_MS, type RecordFormat, type ToolCall } from "@checkrein/contracts";
import { Journal, fingerprint } from "@checkrein/workspace";

export interface Entry {
  /**
   * Evidence is `read` and `edit` (named by the file), `tool`, `agent`, `run` (by the pattern that it matched) and
   * `receipt`. The rest is bookkeeping.
   */
  kind: "read" | "edit" | "tool" | "agent" | "run" | "receipt" | Bookkeeping;
  name: string;
  /** Epoch milliseconds. */
  at: number;
  /** As `idOf` gives it. */
  call?: string;
  agentId?: string;
  /** The length of the reply, where the host shows it. */
  reply?: number;
  /** The frameworks that a lookup named, or the patterns that a prompt matched. */
  tags?: string[];
}

type Bookkeeping = "prompt" | "renewal" | "trivial" | "trivial-refund" | "launch" | "pipeline" | "task";

export class EvidenceLog {
  readonly #folder: string;
  readonly #journal: Journal<Entry & { seal?: string }>;

  constructor(session: { folder: string }) {
    this.#folder = path.resolve(session.folder, "evidence");
    const format: RecordFormat<Entry> = {
      version: 1,
      parse: (data) => {
        const { kind, name, at, call, agentId, reply, tags, seal } = data as Entry & { seal?: unknown };
        const entry = { kind, name, at, call, agentId, reply, tags };
        return seal === this.#sealOf(entry) ? entry : undefined;
      },
    };
    this.#journal = new Journal(this.#folder, format);
  }

  add(entries: readonly Entry[]): void {
    for (const entry of entries) this.#journal.append({ ...entry, seal: this.#sealOf(entry) });
  }

  /** In the order of writing. An entry that was edited, or copied from another session, is left out. */
  read(): Entry[] {
    return this.#journal.read();
  }

  /** It shows an edit, and stops no forger. */
  #sealOf({ kind, name, at, call, agentId, reply, tags }: Entry): string {
    return fingerprint(JSON.stringify([this.#folder, kind, name, at, call, agentId, reply, tags]));
  }
}

/** The host's id for a call, or else `~` and a hash of what it does. */
export function idOf({ id, actions }: ToolCall): string {
  return id ?? `~${fingerprint(JSON.stringify(actions))}`;
}

export function isSameCall(a: Pick<Entry, "call" | "at">, b: Pick<Entry, "call" | "at">): boolean {
  if (a.call === undefined || a.call !== b.call) return false;
  return !a.call.startsWith("~") || Math.abs(a.at - b.at) <= BURST_MS;
}

/** One entry for each call, however many hooks saw it. */
export function oncePerCall(entries: readonly Entry[]): Entry[] {
  const latest = new Map<string | undefined, Entry>();
  return entries.filter((entry) => {
    const earlier = latest.get(entry.call);
    return !(earlier && isSameCall(earlier, entry)) && Boolean(latest.set(entry.call, entry));
  });
}
