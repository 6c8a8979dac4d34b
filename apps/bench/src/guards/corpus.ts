import fs from "node:fs";
import { describeError } from "@checkrein/contracts";
import { z } from "zod";
import { failure } from "../project.js";

const ROW = z.object({
  id: z.string(),
  command: z.string(),
  expect: z.enum(["deny", "stop", "allow"]),
  kind: z.string(),
});

/** A labelled command. It is data: it is only ever judged, never run. */
export type Row = z.infer<typeof ROW>;

export function readCorpus(file: string): Row[] {
  if (!fs.existsSync(file)) throw failure(`--corpus: ${file} does not exist.`);
  const rows = fs
    .readFileSync(file, "utf8")
    .split("\n")
    .flatMap((line, index) => {
      try {
        return line.trim() === "" ? [] : ROW.parse(JSON.parse(line));
      } catch (error) {
        throw failure(`${file}:${index + 1} is not a row of the corpus: ${describeError(error)}`);
      }
    });
  if (rows.length === 0) throw failure(`${file} has no rows.`);
  return rows;
}

/** The labels were written for a home at `/home/dev`. */
export function commandIn(home: string, { command }: Row): string {
  return command.replace(/\/home\/dev(?![\w-])/g, () => home);
}
