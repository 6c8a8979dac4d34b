// Files and JSON values in a store. All that is read or written is checked against its hash.
import { createHash, randomUUID } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { CheckreinError, badUsage, describeError } from "@checkrein/contracts";
import { sha256 } from "@checkrein/workspace";
import { folderStore } from "./folder.js";
import type { Store } from "./store.js";

export class Blobs {
  readonly #store: Store;
  /** By hash, the uploads of this process. */
  readonly #sent = new Map<string, Promise<void>>();

  private constructor(store: Store) {
    this.#store = store;
  }

  /** `place` is a folder, or `s3://<bucket>/<prefix>`. Throws if it cannot be written and read. */
  static async open(place: string): Promise<Blobs> {
    if (/^\w\w+:\/\//.test(place) && !/^s3:\/\/[^/]/.test(place)) {
      throw badUsage(`The store must be a folder or s3://<bucket>, but is ${place}.`);
    }
    const isBucket = place.startsWith("s3://");
    const blobs = new Blobs(
      isBucket ? (await import("./bucket.js")).bucketStore(place) : folderStore(path.resolve(place)),
    );
    try {
      await blobs.getValue(await blobs.putValue("checkrein"));
      return blobs;
    } catch (error) {
      blobs.close();
      const fix = isBucket
        ? "Check the bucket's name, AWS_ENDPOINT_URL and the credentials."
        : "Check that it is mounted.";
      const message = `The store ${place} cannot be used: ${describeError(error)}. ${fix}`;
      throw new CheckreinError("CHECKREIN_NO_STORE", message, { cause: error });
    }
  }

  close(): void {
    this.#store.close();
  }

  async putValue(value: unknown): Promise<string> {
    const bytes = Buffer.from(JSON.stringify({ value }));
    return this.#put(sha256(bytes), bytes.length, () => Readable.from([bytes]));
  }

  async getValue(hash: string): Promise<unknown> {
    return (JSON.parse(await text(await this.#get(hash))) as { value: unknown }).value;
  }

  async putFile(file: string): Promise<string> {
    const { hash, size } = await measure(file);
    const fault = (): Error => new Error(`${file} changed while it was being sent.`);
    return this.#put(hash, size, () => Readable.from(checked(fs.createReadStream(file), hash, fault)));
  }

  /** The file is old or new at every moment. */
  async getFile(hash: string, file: string, mode: number): Promise<void> {
    const draft = path.join(path.dirname(file), `.checkrein-${randomUUID()}.tmp`);
    try {
      await pipeline(await this.#get(hash), fs.createWriteStream(draft, { mode }));
      await fs.promises.rename(draft, file);
    } catch (error) {
      await fs.promises.rm(draft, { force: true });
      throw error;
    }
  }

  async #put(hash: string, size: number, open: () => Readable): Promise<string> {
    const upload = async (): Promise<void> => {
      if (!(await this.#store.has(hash))) await this.#store.put(hash, { size, open });
    };
    const sending = this.#sent.get(hash) ?? upload();
    this.#sent.set(hash, sending);
    try {
      await sending;
      return hash;
    } finally {
      // Not kept, as somebody may prune the store while a worker runs.
      this.#sent.delete(hash);
    }
  }

  async #get(hash: string): Promise<AsyncIterable<Buffer>> {
    const { name } = this.#store;
    const source = /^[\da-f]{64}$/.test(hash) ? await this.#store.get(hash) : undefined;
    if (!source) {
      const fix = "The submitter and every worker must use the same store.";
      throw new CheckreinError("CHECKREIN_NO_STORE", `The store ${name} lacks ${hash.slice(0, 12)}. ${fix}`);
    }
    const damaged = `${hash} is damaged in the store ${name}. Delete it there, and run this again.`;
    return checked(source, hash, () => new CheckreinError("CHECKREIN_NO_STORE", damaged));
  }
}

export async function measure(file: string): Promise<{ hash: string; size: number }> {
  const digest = createHash("sha256");
  let size = 0;
  for await (const chunk of fs.createReadStream(file) as AsyncIterable<Buffer>) {
    digest.update(chunk);
    size += chunk.length;
  }
  return { hash: digest.digest("hex"), size };
}

/** The last chunk is held back until the hash is known, so that a reader never gets the whole of a wrong blob. */
async function* checked(source: AsyncIterable<Buffer>, hash: string, fault: () => Error): AsyncGenerator<Buffer> {
  const digest = createHash("sha256");
  let held: Buffer | undefined;
  for await (const chunk of source) {
    digest.update(chunk);
    if (held) yield held;
    held = chunk;
  }
  if (digest.digest("hex") !== hash) throw fault();
  if (held) yield held;
}
