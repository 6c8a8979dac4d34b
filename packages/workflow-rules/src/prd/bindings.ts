// Which sub-agent has which name. Each process adds its claim to a journal and reads that back, so all agree on who
// came first, with no lock that a killed one could leave behind.
import path from "node:path";
import type { RecordFormat, Records } from "@checkrein/contracts";
import { Journal } from "@checkrein/workspace";

interface Entry {
  agentId: string;
  name: string;
  /** The stopped agent that the name is taken over from. */
  replaces?: string;
  /** This is no claim: the agent has stopped. */
  hasStopped?: boolean;
}

const entryFormat: RecordFormat<Entry> = {
  version: 1,
  parse(data) {
    const { agentId, name } = data as Partial<Entry>;
    return typeof agentId === "string" && typeof name === "string" ? (data as Entry) : undefined;
  },
};

export class Bindings {
  readonly #journal: Journal<Entry>;
  #holders = new Map<string, Entry>();

  constructor(session: Records) {
    this.#journal = new Journal(path.join(session.folder, "prd", "names"), entryFormat);
    this.#replay();
  }

  holderOf(name: string): Pick<Entry, "agentId" | "hasStopped"> | undefined {
    return this.#holders.get(name);
  }

  nameOf(agentId: string): string | undefined {
    return [...this.#holders.values()].find((holder) => holder.agentId === agentId)?.name;
  }

  /** Returns whether the name is now the agent's. Of several that claim one name at once, exactly one gets true. */
  claim(agentId: string, name: string): boolean {
    const holder = this.holderOf(name);
    if (holder?.agentId === agentId && !holder.hasStopped) return true;
    this.#journal.append({ agentId, name, ...(holder?.hasStopped && { replaces: holder.agentId }) });
    this.#replay();
    return this.nameOf(agentId) === name;
  }

  noteStop(agentId: string): void {
    const name = this.nameOf(agentId);
    if (name !== undefined) this.#journal.append({ agentId, name, hasStopped: true });
  }

  #replay(): void {
    this.#holders = new Map();
    for (const entry of this.#journal.read()) {
      const holder = this.holderOf(entry.name);
      const isFree = !holder || (holder.hasStopped === true && holder.agentId === entry.replaces);
      const isNewClaim = isFree && !entry.hasStopped && this.nameOf(entry.agentId) === undefined;
      if (isNewClaim || holder?.agentId === entry.agentId) this.#holders.set(entry.name, entry);
    }
  }
}
