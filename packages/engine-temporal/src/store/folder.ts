import { randomUUID } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { pipeline } from "node:stream/promises";
import { hasErrorCode } from "@checkrein/workspace";
import type { Store } from "./store.js";

/** A folder that every machine has mounted. */
export function folderStore(folder: string): Store {
  const fileOf = (hash: string): string => path.join(folder, hash.slice(0, 2), hash);
  return {
    name: folder,
    has: (hash) => Promise.resolve(fs.existsSync(fileOf(hash))),
    async put(hash, { open }) {
      const draft = `${fileOf(hash)}.${randomUUID()}.tmp`;
      await fs.promises.mkdir(path.dirname(draft), { recursive: true });
      try {
        await pipeline(open(), fs.createWriteStream(draft));
        await fs.promises.rename(draft, fileOf(hash));
      } finally {
        await fs.promises.rm(draft, { force: true });
      }
    },
    async get(hash) {
      try {
        return (await fs.promises.open(fileOf(hash))).createReadStream();
      } catch (error) {
        if (hasErrorCode(error, "ENOENT")) return undefined;
        throw error;
      }
    },
    close: () => undefined,
  };
}
