import fs from "node:fs";
import path from "node:path";
import { readRecords } from "./rig/json-lines.js";
import type { Scratch } from "./scratch.js";
import { linkTools } from "./tools.js";

export interface FakeAgent {
  /** The scratch environment, with a PATH of the fake and the everyday tools alone. */
  env: Record<string, string>;
  /** The arguments of each start. */
  starts(): string[][];
  /** What it read, in order: text from `readAll`, and values from `readJson`. */
  received(): unknown[];
}

/**
 * Puts a Node script on a PATH of its own under `name`. `body` may use `await`, `require` and:
 * `args`; `start`, which counts from 0; `print(...values)`, as JSON lines; `readAll()`; `readJson()`, for one line; and
 * `hang()`. POSIX only.
 */
export function createFakeAgent(scratch: Scratch, name: string, body: string): FakeAgent {
  const folder = fs.mkdtempSync(path.join(scratch.folder, "fake-"));
  const PATH = linkTools(path.join(folder, "bin"));
  const [starts, received] = [path.join(folder, "starts.jsonl"), path.join(folder, "received.jsonl")];
  const script = `#!/usr/bin/env node
const fs = require("node:fs");
const note = (file, value) => (fs.appendFileSync(file, JSON.stringify(value) + "\\n"), value);
const args = note(${JSON.stringify(starts)}, process.argv.slice(2));
const start = fs.readFileSync(${JSON.stringify(starts)}, "utf8").split("\\n").length - 2;
const print = (...values) => values.forEach((value) => console.log(JSON.stringify(value)));
const readAll = async () => note(${JSON.stringify(received)}, await require("node:stream/consumers").text(process.stdin));
let inputLines;
const readJson = async () => {
  inputLines ??= require("node:readline").createInterface({ input: process.stdin })[Symbol.asyncIterator]();
  const { value } = await inputLines.next();
  return value === undefined ? undefined : note(${JSON.stringify(received)}, JSON.parse(value));
};
const hang = () => new Promise(() => setInterval(() => {}, 1000));
(async () => {
${body}
})();
`;
  fs.writeFileSync(path.join(PATH, name), script, { mode: 0o755, flag: "wx" });
  return {
    env: { ...scratch.env, PATH },
    starts: () => readRecords<string[]>(starts),
    received: () => readRecords<unknown>(received),
  };
}
