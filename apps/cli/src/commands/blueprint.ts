import { text as readAll } from "node:stream/consumers";
import { CheckreinError, badUsage, count } from "@checkrein/contracts";
import { allBlueprints, conform, parseBlueprint } from "@checkrein/ratchets-cardano";
import type { Blueprint, Conformance, Target } from "@checkrein/ratchets-cardano";
import { readTextFile } from "@checkrein/workspace";
import { withRatchetContext } from "../ratchet-context.js";
import { oneLine, paint, printJson } from "../terminal.js";
import { check as checkRatchets, scan as scanRatchets } from "./ratchet.js";

interface Flags {
  json?: boolean;
}

export function scan(flags: Flags): Promise<number> {
  return scanRatchets("blueprint", flags);
}

export function check(flags: Flags & { against?: string }): Promise<number> {
  return checkRatchets("blueprint", flags);
}

export async function conformValues({ from, json, ...target }: Flags & Target & { from?: string }): Promise<number> {
  const blueprints =
    target.blueprint === undefined
      ? (await withRatchetContext({}, allBlueprints)).blueprints
      : [blueprintIn(target.blueprint)];
  const isPiped = from === undefined || from === "-";
  const input = isPiped ? (process.stdin.isTTY ? "" : await readAll(process.stdin)) : requireFile(from);
  const values = conform(blueprints, target, input);
  if (values.length === 0) {
    const message = "There are no values to check. Give one hex value a line, on standard input or with --from.";
    throw badUsage(message);
  }
  const failures = values.filter(({ result }) => result !== "conforms").length;
  if (json) printJson({ validator: target.validator, purpose: target.purpose, values });
  else {
    const hasSeveral = new Set(values.map(({ file }) => file)).size > 1;
    for (const value of values)
      console.log(`${hasSeveral ? `${oneLine(value.file)}, ` : ""}line ${value.line}: ${describe(value)}`);
  }
  return Number(failures > 0);
}

function describe(value: Conformance): string {
  if (value.result === "conforms")
    return `${paint("green", "conforms")}, with ${count(value.opaqueFields, "opaque field")}`;
  return `${paint("red", value.result.toUpperCase())} ${oneLine(value.message)}`;
}

function blueprintIn(name: string): Blueprint {
  const blueprint = parseBlueprint({ name, text: requireFile(name) });
  if (blueprint) return blueprint;
  throw new CheckreinError("CHECKREIN_BAD_FILE", `${name} has no "validators". Give the path of a plutus.json.`);
}

function requireFile(file: string): string {
  const text = readTextFile(file);
  if (text !== undefined) return text;
  throw badUsage(`There is no file ${file}. Check the path.`);
}
