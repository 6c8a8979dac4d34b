// The copy of a run's folder that one grading's assertions share.
import fs from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import { CheckreinError, describeError } from "@checkrein/contracts";
import { beforeThisProcessEnds, removeFolder, removeFolderNow } from "@checkrein/workspace";
import { scratchUseOf } from "../assertions/index.js";
import type { AssertionPlugin } from "../types/plugins.js";
import { copyFolder, overlayFolder } from "./copy.js";

/** Earlier verdicts are no evidence, and a regrade must see what the first grading saw. */
const VERDICTS = /^grading(?:s|(?:-try-\d+)?\.json)$/;

export class ScratchRun {
  readonly #storedDir: string;
  readonly #hiddenFixtures: string | undefined;
  readonly #signal: AbortSignal;
  #copy: Promise<string> | undefined;
  #cleanUp: (() => Promise<void>) | undefined;

  constructor(storedDir: string, hiddenFixtures: string | undefined, signal: AbortSignal) {
    this.#storedDir = storedDir;
    this.#hiddenFixtures = hiddenFixtures;
    this.#signal = signal;
  }

  /** The stored folder serves for as long as a copy would be no different. */
  async runDirFor(plugin: AssertionPlugin): Promise<string> {
    const use = scratchUseOf(plugin);
    if (use === "none") return this.#storedDir;
    if (use === "write" || this.#hiddenFixtures !== undefined) this.#copy ??= this.#make();
    return this.#copy ?? this.#storedDir;
  }

  async remove(): Promise<void> {
    await this.#cleanUp?.();
  }

  async #make(): Promise<string> {
    try {
      const folder = await fs.mkdtemp(path.join(await fs.realpath(os.tmpdir()), "checkrein-grading-"));
      const stopWatching = beforeThisProcessEnds(() => {
        removeFolderNow(folder);
      });
      this.#cleanUp = () => removeFolder(folder).finally(stopWatching);
      await copyFolder(this.#storedDir, folder, { except: VERDICTS, signal: this.#signal });
      if (this.#hiddenFixtures !== undefined) await overlayFolder(this.#hiddenFixtures, path.join(folder, "artifacts"));
      return folder;
    } catch (cause) {
      const problem = `The workspace could not be copied for grading: ${describeError(cause)}`;
      throw new CheckreinError("CHECKREIN_NO_SCRATCH", problem, { cause });
    }
  }
}
