// Checking a case's assertions before anything is spent.
import { CheckreinError, isExpectedError } from "@checkrein/contracts";
import * as z from "zod";
import { definitionError, parseDefinition, suggest, type Place } from "../definitions/parse.js";
import type { AssertionSpec } from "../types/case.js";
import type { AssertionPlugin } from "../types/plugins.js";

export interface PreparedAssertion {
  id: string;
  type: string;
  name?: string;
  weight: number;
  threshold?: number;
  plugin: AssertionPlugin;
  /** As the plugin's schema parsed it. */
  config: unknown;
}

const sharedSchema = z.looseObject({
  type: z.string(),
  id: z.string().min(1).optional(),
  name: z.string().optional(),
  weight: z.number().positive().default(1),
  threshold: z.number().min(0).max(1).optional(),
});

/**
 * Throws with the faults of every assertion. Of two plugins with one type, the later wins.
 * `place` is that of the list, and its path defaults to `assertions`.
 */
export function prepareAssertions(
  specs: readonly AssertionSpec[] | undefined,
  plugins: readonly AssertionPlugin[],
  { file, path = ["assertions"] }: Place,
): PreparedAssertion[] {
  const prepared = new Map<string, PreparedAssertion>();
  const faults: string[] = [];
  for (const [index, spec] of (specs ?? []).entries()) {
    try {
      const assertion = prepare(spec, index, plugins, { file, path: [...path, index] });
      if (prepared.has(assertion.id)) {
        const problem = `"${assertion.id}" is the id of an earlier assertion. Give each its own.`;
        throw definitionError({ file, path: [...path, index, "id"] }, problem);
      }
      prepared.set(assertion.id, assertion);
    } catch (error) {
      if (!isExpectedError(error)) throw error;
      faults.push(error.message);
    }
  }
  if (faults.length > 0) throw new CheckreinError("CHECKREIN_BAD_DEFINITION", faults.join("\n"));
  return [...prepared.values()];
}

function prepare(
  spec: AssertionSpec,
  index: number,
  plugins: readonly AssertionPlugin[],
  place: Required<Place>,
): PreparedAssertion {
  const { type, id = `${type}:${index + 1}`, name, weight, threshold } = parseDefinition(sharedSchema, spec, place);
  const plugin = plugins.findLast((candidate) => candidate.type === type);
  if (!plugin) {
    const types = plugins.map((known) => known.type);
    const problem = `"${type}" is not a known assertion type.${suggest(type, types)}`;
    throw definitionError({ ...place, path: [...place.path, "type"] }, problem);
  }
  const config = parseDefinition(plugin.configSchema, ownFields(spec, plugin.configSchema, place), place);
  return { id, type, name, weight, threshold, plugin, config };
}

/** Leaves out the shared fields that the schema does not declare, and refuses those that it would silently drop. */
function ownFields(spec: AssertionSpec, schema: z.core.$ZodType, place: Place): Record<string, unknown> {
  if (schema instanceof z.core.$ZodPipe) return ownFields(spec, schema._zod.def.in, place);
  const object = schema instanceof z.core.$ZodObject ? schema._zod.def : undefined;
  const declared = ["type", ...Object.keys(object?.shape ?? {})];
  const shared = Object.keys(sharedSchema.shape);
  const known = [...declared, ...shared];
  const takesAnyField = !object || (object.catchall !== undefined && !(object.catchall instanceof z.core.$ZodNever));
  const unknown = takesAnyField ? [] : Object.keys(spec).filter((key) => !known.includes(key));
  if (unknown.length > 0) {
    const problems = unknown.map((key) => `"${key}" is not a known field.${suggest(key, known)}`);
    throw definitionError(place, problems.join(" "));
  }
  return Object.fromEntries(Object.entries(spec).filter(([key]) => declared.includes(key) || !shared.includes(key)));
}
