// A stored format, and a sample of it laid out in a scratch project.
import fs from "node:fs";
import path from "node:path";
import { RecordFolder } from "@checkrein/workspace";
import { scratch } from "../harness.js";
import { CHECKOUT } from "../packages.js";
import { sourceFileOf } from "./versions-in-source.js";

export const SAMPLES = path.join(CHECKOUT, "fixtures/formats");
/** Beside a sample's files: what opening it gives. Without one, it must give all that its file holds. */
export const OPENED = "opened.json";
/** What a sample has in place of the folder that it was made in. */
export const SAMPLE_ROOT = "/sample/project";

export interface StoredFormat {
  /** Its samples are in `fixtures/formats/<name>/v<version>/`. */
  name: string;
  /** The places in the source that state its version. */
  places: string[];
  /** The files that carry a version, if not all do. */
  versioned?: RegExp;
  needsGit?: boolean;
  open: (sample: Sample) => unknown;
  /** The same data as a newer checkrein would mark it, if that is not by its `version` or its "format 1". */
  raise?: (text: string) => string;
  /** For a cache, which is built again. Any other format must be refused. */
  ifNewer?: (sample: Sample) => unknown;
}

export type Sample = ReturnType<typeof layOut>;

export function layOut({ name, needsGit, versioned = /./ }: StoredFormat, version: string) {
  const project = scratch({ git: "none" });
  const folder = path.join(SAMPLES, name, version);
  const files = fs
    .readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => file !== OPENED && fs.statSync(path.join(folder, file)).isFile())
    .sort();
  for (const stored of files) {
    // Source files carry this ending, so that this repository's own ratchets do not take them for its code.
    const file = stored.replace(/\.sample$/, "");
    fs.cpSync(path.join(folder, stored), path.join(project.root, file));
    const text = project.read(file);
    if (text.includes(SAMPLE_ROOT)) project.write({ [file]: text.replaceAll(SAMPLE_ROOT, project.root) });
  }
  if (needsGit) {
    project.git("init", "--quiet");
    project.commit();
  }
  const carriers = files.filter((file) => versioned.test(file));
  return {
    ...project,
    carriers,
    /** The first that carries a version. */
    file: path.join(project.root, carriers[0] ?? ""),
    state: new RecordFolder(path.join(project.root, "state")),
    session: new RecordFolder(path.join(project.root, "session")),
  };
}

/** The constant that a place names, whether or not its module exports it. */
export async function constantAt<Value>(place: string): Promise<Value> {
  const { file, name } = sourceFileOf(place);
  return (await import(`${file}?expose=${name}`)).exposed;
}
