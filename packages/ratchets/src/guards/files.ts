import type { Finding } from "@checkrein/contracts";
import { fields } from "@checkrein/contracts/schema";
import * as z from "zod/mini";
import { baselineFile, firstVersion, manifestFile, type RatchetFile } from "../core/files.js";
import { commandSchema, distinctBy, freeNote, pathInside, someText } from "../core/manifest-fields.js";

export interface Guard {
  id: string;
  /** What would go wrong without it. */
  protects: string;
  guard: { file: string; contains: string };
  proof: { file: string; test: string };
  /** An edit of the guard's file that switches the guard off. */
  mutation: { find: string; replace: string };
  /** Text that the proof prints when it fails for the right reason. */
  expect?: string;
  run?: string | string[];
}

export const MANIFEST: RatchetFile<{ guards: Guard[] }> = manifestFile("guards", () => {
  const guard = fields({
    id: someText("a name"),
    note: freeNote(),
    protects: someText("a sentence on what the guard protects"),
    guard: fields({ file: someText("a path"), contains: someText("text from the guard's code") }),
    proof: fields({ file: someText("a path"), test: someText("a test's name") }),
    mutation: fields({ find: someText("text from the guard's file"), replace: z.string("text") }),
    expect: z.optional(someText("text from the failing output")),
    run: z.optional(commandSchema()),
  });
  return fields({
    version: z.optional(firstVersion()),
    note: freeNote(),
    guards: distinctBy("id", guard, "a list of guards"),
  });
});

export const BASELINE: RatchetFile<{ ids: string[] }> = baselineFile("guards", () =>
  fields({ version: firstVersion(), ids: z.array(z.string("a guard's id"), "a list of ids") }),
);

export function readGuards(context: { root: string }): Guard[] | undefined {
  return MANIFEST.read(context)?.guards.map((entry, at) => {
    const inside = (side: "guard" | "proof"): string =>
      pathInside(context.root, entry[side].file, `${MANIFEST.path}: "guards[${at}].${side}.file"`);
    return {
      ...entry,
      guard: { ...entry.guard, file: inside("guard") },
      proof: { ...entry.proof, file: inside("proof") },
    };
  });
}

/** A red finding about one guard. `problem` follows its name. */
export function guardFinding(id: string, kind: string, problem: string, more: Partial<Finding> = {}): Finding {
  const file = more.file ?? MANIFEST.path;
  const message = `The guard "${id}" ${problem}`;
  return { id: `guard:${file}:${id}:${kind}`, category: `guard.${kind}`, status: "red", file, message, ...more };
}
