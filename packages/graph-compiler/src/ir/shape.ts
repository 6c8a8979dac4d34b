// Checking each field's type. What is wrong is reported and taken out, so that the other rules can still be checked.
import { clip } from "@checkrein/contracts";
import type * as z from "zod/mini";
import { quote, type Diagnostic, type Path, type Report } from "../diagnostics.js";
import { irSchema, type GraphIr, type IrNode } from "./schema.js";

/** An IR less the fields that were wrong. */
export type SoundIr = Partial<Omit<GraphIr, "nodes">> & { nodes: Partial<IrNode>[] };

export interface Shape {
  ir: SoundIr;
  /** Whether the author wrote something at this place, right or wrong. */
  isWritten: (path: Path) => boolean;
}

/** Keys that later releases of fluxpoint have, by the object that they are in. */
const UNSUPPORTED: Readonly<Record<string, readonly string[]>> = {
  "": ["authorizedBy", "specificationContext"],
  nodes: ["lane", "pushes", "repository", "branch", "replay", "fresh", "cites", "probe"],
  repeat: ["until", "integrate", "classBy", "reframeAfter"],
  budget: ["repairContextBytes"],
};

/** Where a wrong value breaks a rule of its own. */
const CODES: readonly [RegExp, Diagnostic["code"]][] = [
  [/^nodes\.\d+\.repeat\./, "E11"],
  [/^nodes\.\d+\.reduce\.(?:dedupeBy|topK)/, "E13"],
  [/^nodes\.\d+\.release/, "E16"],
  [/^nodes\.\d+\.wake/, "E17"],
  [/^nodes\.\d+\.memory\.priors/, "E19"],
  [/^nodes\.\d+\.memory\.(?:key|classBy)/, "E20"],
];

export function reportUnsupported(report: Report, code: Diagnostic["code"], path: Path, what: string): void {
  report(code, path, `${what} is from a later fluxpoint, and is unsupported here.`, "Take it out.");
}

export function checkShape(value: unknown, report: Report): Shape {
  const issues = irSchema().safeParse(value).error?.issues ?? [];
  const isWritten = (path: Path): boolean => valueAt(value, path) !== undefined;
  const sound: unknown = structuredClone(value);
  for (const issue of issues) {
    const path = issue.path.filter((step) => typeof step !== "symbol");
    if (issue.code === "unrecognized_keys") {
      for (const key of issue.keys)
        reportUnknownKey(path, key, issue.keys[0] === key ? issue.message : undefined, report);
    } else {
      reportWrongValue(issue, path, valueAt(value, path), report);
      // One wrong part makes a field unusable as a whole.
      takeOut(
        sound,
        path.slice(0, path[0] === "nodes" ? 3 : ["roles", "lists", "imports"].includes(String(path[0])) ? 2 : 1),
      );
    }
  }
  const ir = (isObject(sound) ? sound : {}) as Partial<SoundIr>;
  return {
    ir: { ...ir, nodes: Array.from(ir.nodes ?? [], (node: Partial<IrNode> | undefined) => node ?? {}) },
    isWritten,
  };
}

function reportUnknownKey(path: Path, key: string, meant: string | undefined, report: Report): void {
  const parent = path.findLast((step) => typeof step === "string") ?? "";
  if (Object.hasOwn(UNSUPPORTED, parent) && UNSUPPORTED[parent]?.includes(key))
    reportUnsupported(report, "E1", [...path, key], quote(key));
  else
    report(
      "E1",
      [...path, key],
      `${nameOf([...path, key])} is not a known key.`,
      meant ? `Did you mean ${quote(meant)}?` : "Correct it, or take it out.",
    );
}

function reportWrongValue(issue: z.core.$ZodIssue, path: Path, got: unknown, report: Report): void {
  const code = CODES.find(([place]) => place.test(path.join(".")))?.[1] ?? "E2";
  if (issue.code === "invalid_key")
    report(code, path, `${nameOf(path)} is not an id.`, `Make it ${issue.issues[0]?.message ?? "one"}.`);
  else if (got === undefined) report(code, path, `${nameOf(path)} is missing.`, `Add it, as ${issue.message}.`);
  else if (path.at(-1) === "after" && Array.isArray(got))
    reportUnsupported(report, code, path, 'A list of nodes in "after"');
  else report(code, path, `${nameOf(path)} is ${clip(JSON.stringify(got), 60)}.`, `It must be ${issue.message}.`);
}

function nameOf(path: Path): string {
  const steps = path[0] === "nodes" && path.length > 2 ? path.slice(2) : path;
  return steps.length === 0 ? "The campaign" : quote(steps.join("."));
}

function isObject(value: unknown): value is Record<string | number, unknown> {
  return typeof value === "object" && value !== null;
}

function valueAt(value: unknown, path: Path): unknown {
  return path.reduce((inner, step) => (isObject(inner) && Object.hasOwn(inner, step) ? inner[step] : undefined), value);
}

function takeOut(value: unknown, path: Path): void {
  const parent = valueAt(value, path.slice(0, -1));
  if (isObject(parent)) Reflect.deleteProperty(parent, path.at(-1) ?? "");
}
