// The old tools' variables. The files that hold them hold secrets too, so no other name or value leaves this module.
import path from "node:path";
import { faultAt } from "@checkrein/contracts/schema";
import dotenv from "dotenv";
import { findNodeAtLocation, getNodeValue, parseTree, type Node, type ParseError } from "jsonc-parser";
import type { OldProject } from "../old-project.js";

export interface Variable {
  name: string;
  /** Undefined if it runs on into another line or assignment, which may hold a secret. */
  value: string | undefined;
  /** The file that sets it, or "the environment". */
  from: string;
}

/** `FUSE_` alone also starts other programs' names. */
const FUSENGINE =
  "FUSE_(?:SOLID|ENFORCE|HARNESS|DESIGN|MCP|WEBFETCH|CONFIRM|LESSONS|CONVENTIONS|HOOK)_\\w+|FUSE_PRD|FUSENGINE_\\w+";
const OURS = `FPL_\\w+|${FUSENGINE}|RALPH_MODE`;
const IS_OURS = new RegExp(`^(?:${OURS})$`);

/** checkrein gives these to the commands that it runs, so they are no sign of another tool. */
const PER_RUN = /^FPL_(?:DIFF_BASE|PAIR_AGAINST|PAIR_SEED)$/;

/** A shell reads `export A=1 B=2` and `A=1; B=2` as two variables, where dotenv sees one. */
const NEXT_ASSIGNMENT = /[\s;&][A-Za-z_]\w*=/;

const known = new WeakMap<OldProject, Map<string, Variable>>();

/** By name. The environment wins, then a host's settings, then a host's `.env`, then the project's. Blank is unset. */
export function variablesOf(old: OldProject): ReadonlyMap<string, Variable> {
  const variables = known.get(old) ?? new Map(readAll(old).map((one) => [one.name, one]));
  known.set(old, variables);
  return variables;
}

/** The weakest first. */
function readAll(old: OldProject): Variable[] {
  const inProject = (name: string): string[] => old.hosts.map(({ folder }) => `${folder}/${name}`);
  const inHome = (name: string): string[] =>
    old.hosts.flatMap(({ userFolder }) => (userFolder ? path.join(userFolder, name) : []));
  const settings = [...inProject("settings.local.json"), ...inProject("settings.json"), ...inHome("settings.json")];
  const sources: [from: string, values: object][] = [
    ["the environment", old.env],
    ...settings.map((name): [string, object] => [name, environmentIn(name, old.peek(name) ?? "")]),
    ...[...inProject(".env"), ...inHome(".env"), ".env"].map((name): [string, object] => [
      name,
      dotenv.parse(old.peek(name) ?? ""),
    ]),
  ];
  return sources.reverse().flatMap(([from, values]) =>
    Object.entries(values).flatMap(([name, given]: [string, unknown]) => {
      const value = ["string", "number", "boolean"].includes(typeof given) ? String(given).trim() : "";
      if (!IS_OURS.test(name) || PER_RUN.test(name) || value === "") return [];
      const runsOn = /[\n\r\0]/.test(value) || (from.endsWith(".env") && NEXT_ASSIGNMENT.test(value));
      return { name, value: runsOn ? undefined : value, from };
    }),
  );
}

function environmentIn(name: string, text: string): object {
  if (!new RegExp(`"(?:${OURS})"`).test(text)) return {};
  const root = parseSettingsTree(name, text);
  const block = root && findNodeAtLocation(root, ["env"]);
  return block?.type === "object" ? (getNodeValue(block) as object) : {};
}

/** The usual error quotes the text at the fault, which here may be a secret. */
export function parseSettingsTree(name: string, text: string): Node | undefined {
  const errors: ParseError[] = [];
  const root = parseTree(text.replace(/^\uFEFF/, " "), errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [error] = errors;
  if (!error) return root;
  throw faultAt({ name, text }, error.offset, "this is not valid JSON. Check the quotes, commas and brackets.");
}
