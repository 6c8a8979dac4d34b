// Data that a release stored must open, whole, in every later one. So a committed sample is never edited or made anew.
import fs from "node:fs";
import path from "node:path";
import { describeError } from "@checkrein/contracts";
import { projectRecords, sessionRecords } from "@checkrein/workspace";
import { describe, expect, it } from "vitest";
import { EVAL_FORMATS } from "./eval-formats.js";
import { PROJECT_FORMATS } from "./project-formats.js";
import { RECORD_FORMATS } from "./record-formats.js";
import { OPENED, SAMPLES, SAMPLE_ROOT, layOut, type Sample } from "./sample.js";
import { versionsInSource } from "./versions-in-source.js";

const FORMATS = [...PROJECT_FORMATS, ...RECORD_FORMATS, ...EVAL_FORMATS];

/** Places that state a version, but not of something that checkrein reads back. */
const NOT_READ_BACK = {
  "adapters-copilot/wiring#fittedTo": "the host's own format",
  "adapters-cursor/wiring#cursorWiring": "the host's own format",
  "cli/eval/run#run": "printed",
  "cli/terminal#printJson": "printed",
  "evals/project/provenance#EVALUATOR_VERSION": "a part of a hash",
  "loop/event-log#eventLogAt": "a log for people",
  "memory/hooks/advisory#isNews": "an empty mark, which only has to exist",
  "memory/triggers/table#VERSION": "a cache that is tied to a file's inode, and has its version in its name",
  "migrate/importers/checks#gatesSchema": "another tool's format",
};

const versionsOf = (name: string) =>
  fs.existsSync(path.join(SAMPLES, name)) ? fs.readdirSync(path.join(SAMPLES, name)) : [];

const raiseVersion = (text: string) => text.replace(/(?<="(?:version|schemaVersion)": ?|, format )\d+/, "99");

describe.each(FORMATS)("$name", (format) => {
  const versions = versionsOf(format.name);

  it.each(versions)("opens a sample of %s", async (version) => {
    const sample = layOut(format, version);
    const beside = path.join(SAMPLES, format.name, version, OPENED);
    const expected = fs.existsSync(beside)
      ? JSON.parse(fs.readFileSync(beside, "utf8").replaceAll(SAMPLE_ROOT, sample.root))
      : contentOf(sample);
    const opened: unknown = await format.open(sample);
    // Later versions may add fields, and may lose none.
    expect({ opened }).toMatchObject({ opened: expected });
  });

  it("does not misread a newer version", async () => {
    const version = versions.at(-1) ?? "none";
    const first = layOut(format, version);
    if (format.ifNewer) {
      expect(await format.ifNewer(first)).toBe(true);
      return;
    }
    expect(first.carriers).not.toEqual([]);
    for (const [index, file] of first.carriers.entries()) {
      const sample = index === 0 ? first : layOut(format, version);
      sample.write({ [file]: (format.raise ?? raiseVersion)(sample.read(file)) });
      const outcome = await Promise.resolve(sample).then(format.open).then(JSON.stringify, describeError);
      expect(outcome, file).toMatch(/(newer|another) checkrein/);
    }
  });
});

it("has a sample of every format in the source, at each of its versions", () => {
  const stated = versionsInSource().filter(({ place }) => !(place in NOT_READ_BACK));
  const gaps = stated.flatMap(({ place, version = 1 }) => {
    const formats = FORMATS.filter(({ places }) => places.includes(place));
    if (formats.length === 0) return `${place} belongs to no format`;
    const due = formats.flatMap(({ name }) => Array.from({ length: version }, (_, index) => `${name}/v${index + 1}`));
    return due.filter((sample) => !fs.existsSync(path.join(SAMPLES, sample))).map((sample) => `${sample} is missing`);
  });
  expect(gaps, "docs/compatibility.md says how to add one").toEqual([]);

  const listed = FORMATS.flatMap(({ places }) => places);
  expect(
    listed.filter((place) => !stated.some((one) => one.place === place)),
    "These have moved",
  ).toEqual([]);
  expect(FORMATS.map(({ name }) => name).sort()).toEqual(fs.readdirSync(SAMPLES).sort());
});

it("looks for a project's records where every release has kept them", () => {
  const session = sessionRecords(projectRecords("/state", SAMPLE_ROOT), "one/two");
  expect(session.folder).toBe("/state/projects/project-0325d0e04dfdd652/sessions/8bb1ce07200fc35a");
});

/** All that a sample's file holds, but for its version. */
function contentOf({ file, read }: Sample) {
  const parse = (text: string) =>
    Object.fromEntries(Object.entries(JSON.parse(text)).filter(([key]) => key !== "version"));
  return file.endsWith(".jsonl") ? read(file).split("\n").filter(Boolean).map(parse) : parse(read(file));
}
