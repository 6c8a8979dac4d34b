import { aiken } from "./aiken.js";
import { apalache } from "./apalache.js";
import { dafny } from "./dafny.js";
import { fastCheck } from "./fast-check.js";
import { kani } from "./kani.js";
import { proptest } from "./proptest.js";
import type { Tool } from "./tool.js";

export const TOOLS: readonly Tool[] = [aiken, dafny, kani, apalache, fastCheck, proptest];

export function toolNamed(name: string): Tool | undefined {
  return TOOLS.find((tool) => tool.name === name.toLowerCase().replace("-", ""));
}
