// All that a campaign's results depend on, and noticing when any of it changes.
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { CheckreinError, listSome } from "@checkrein/contracts";
import { isWithin, statIfPresent, toPosix } from "@checkrein/workspace";
import manifest from "../../package.json" with { type: "json" };
import { hashOf } from "../definitions/values.js";
import { hashFile } from "../tree.js";
import { differing, hashTree, type Hashes } from "./subject.js";

const NOT_PINNED = ["**/node_modules", "**/.git", "**/.checkrein/local"];
/** Looking may take a twentieth of the time. */
const REST_PER_LOOK = 20;
/** A second write within one tick of a coarse clock changes no time. */
const CLOCK_TICK_MS = 2000;

export class Pins {
  readonly #rootDir: string;
  readonly #subject: { root: string; exclude: readonly string[] };
  readonly #values: Hashes = {};
  /** By name. */
  readonly #paths = new Map<string, string>();
  /** A file is read again only when its size or one of its times has changed. */
  readonly #known = new Map<string, { stamp: string; hash: string }>();
  #nextLook = 0;

  constructor(rootDir: string, subject: { root: string; exclude: readonly string[] }) {
    this.#rootDir = rootDir;
    this.#subject = subject;
    this.addValue("checkrein itself", [manifest.version, hashFile(fileURLToPath(import.meta.url))]);
  }

  addValue(name: string, value: unknown): void {
    this.#values[name] = hashOf(value);
  }

  /** A file or a folder, which need not exist. */
  addPath(file: string): void {
    this.#paths.set(isWithin(this.#rootDir, file) ? toPosix(path.relative(this.#rootDir, file)) || "." : file, file);
  }

  /** The files and folders that have been added, without the programs. */
  get paths(): string[] {
    return [...this.#paths].flatMap(([name, file]) => (/^the (version of the )?program /.test(name) ? [] : file));
  }

  /** A program from npm may only be a launcher, so its package's version counts too. */
  addProgram(file: string): void {
    const name = `the program ${isWithin(this.#rootDir, file) ? toPosix(path.relative(this.#rootDir, file)) : path.basename(file)}`;
    this.#paths.set(name, file);
    const [folder] = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(toPosix(fs.realpathSync(file))) ?? [];
    if (folder !== undefined) this.#paths.set(`the version of ${name}`, path.join(folder, "package.json"));
  }

  subjectFiles(): Hashes {
    return hashTree(this.#subject.root, this.#subject.exclude, (file) => this.#hash(file));
  }

  read(): { hashes: Hashes; subjectFiles: Hashes } {
    const hash = (file: string): string => this.#hash(file);
    const ofPaths = [...this.#paths].map(([name, file]): [string, string] => {
      const stats = statIfPresent(file);
      return [
        name,
        stats?.isDirectory() ? hashOf(hashTree(file, NOT_PINNED, hash)) : stats?.isFile() ? hash(file) : "absent",
      ];
    });
    return {
      hashes: { ...this.#values, ...Object.fromEntries(ofPaths) },
      subjectFiles: this.subjectFiles(),
    };
  }

  /** An error that names what differs, if anything does. With `isRoutine` it may skip the look, if there has just been one. */
  driftFrom(before: { hashes: Hashes; subject: { files: Hashes } }, { isRoutine = false } = {}): Error | undefined {
    const started = performance.now();
    if (isRoutine && started < this.#nextLook) return undefined;
    const { hashes, subjectFiles } = this.read();
    const changed = [
      ...differing(before.hashes, hashes),
      ...differing(before.subject.files, subjectFiles).map((file) => `the subject's ${file}`),
    ];
    if (changed.length > 0)
      return new CheckreinError(
        "CHECKREIN_IDENTITY_MISMATCH",
        `Since the campaign began, this has changed: ${listSome(changed, 10)}. Restore it and resume, or start a new campaign.`,
      );
    this.#nextLook = started + (performance.now() - started) * REST_PER_LOOK;
    return undefined;
  }

  #hash(file: string): string {
    const { size, mtimeMs, ctimeMs, ino } = fs.statSync(file);
    const stamp = [size, mtimeMs, ctimeMs, ino].join();
    const known = this.#known.get(file);
    if (known?.stamp === stamp) return known.hash;
    const hash = hashFile(file);
    if (Date.now() - ctimeMs > CLOCK_TICK_MS) this.#known.set(file, { stamp, hash });
    return hash;
  }
}
