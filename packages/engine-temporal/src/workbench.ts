// A worker's own folder: a scratch folder for each unit, and one copy of each parcel that units share.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import type { Courier, WorkerContext } from "@checkrein/contracts";
import { fingerprint, isProcessAlive, makeIgnoredFolder, removeFolderNow } from "@checkrein/workspace";

const IDLE_MS = 60 * 60_000;

export class Workbench {
  readonly #folder: string;
  readonly #courier: Courier;
  readonly #shared = new Map<string, { ready: Promise<string>; users: number; usedAt: number }>();

  /** What a killed worker of this machine has left in `parent` is removed. */
  constructor(parent: string, courier: Courier) {
    const prefix = `${fingerprint(os.hostname())}-`;
    makeIgnoredFolder(parent);
    for (const name of fs.readdirSync(parent).filter((one) => one.startsWith(prefix))) {
      if (!isProcessAlive(Number.parseInt(name.slice(prefix.length)))) removeFolderNow(path.join(parent, name));
    }
    this.#folder = fs.realpathSync(fs.mkdtempSync(path.join(parent, `${prefix}${process.pid}-`)));
    this.#courier = courier;
  }

  async use<Result>(signal: AbortSignal, work: (context: WorkerContext) => Promise<Result>): Promise<Result> {
    const scratch = fs.mkdtempSync(path.join(this.#folder, "unit-"));
    const releases: (() => void)[] = [];
    const share = (parcel: string): Promise<string> => {
      const copy = this.#shared.get(parcel) ?? { ready: this.#unpack(parcel), users: 0, usedAt: 0 };
      this.#shared.set(parcel, copy);
      copy.users++;
      releases.push(() => Object.assign(copy, { users: copy.users - 1, usedAt: Date.now() }));
      return copy.ready;
    };
    try {
      return await work({ signal, courier: this.#courier, scratch, share });
    } finally {
      for (const release of releases) release();
      removeFolderNow(scratch);
      this.#dropIdle();
    }
  }

  clear(): void {
    removeFolderNow(this.#folder);
  }

  async #unpack(parcel: string): Promise<string> {
    try {
      await this.#courier.unpack(parcel, this.#folderOf(parcel));
      return this.#folderOf(parcel);
    } catch (error) {
      this.#drop(parcel);
      throw error;
    }
  }

  #dropIdle(): void {
    for (const [parcel, { users, usedAt }] of this.#shared)
      if (users === 0 && Date.now() - usedAt > IDLE_MS) this.#drop(parcel);
  }

  #drop(parcel: string): void {
    this.#shared.delete(parcel);
    removeFolderNow(this.#folderOf(parcel));
  }

  #folderOf(parcel: string): string {
    return path.join(this.#folder, fingerprint(parcel));
  }
}
