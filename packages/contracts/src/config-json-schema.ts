import * as z from "zod/mini";
import { MEANINGS, SHAPES } from "./config-meanings.js";
import { configSchema } from "./config-schema.js";
import { CONFIG_FILE } from "./layout.js";

type JsonSchema = z.core.JSONSchema.JSONSchema;

/** The config's JSON Schema, for editors. */
export function configJsonSchema(): object {
  const root = z.toJSONSchema(configSchema(), { target: "draft-7" });
  const definitions = (root.definitions ?? {}) as Record<string, JsonSchema | undefined>;
  const described = new Set<JsonSchema>();

  const describe = (schema: JsonSchema | boolean | undefined, at: string): void => {
    if (typeof schema !== "object" || described.has(schema)) return;
    described.add(schema);
    const path = SHAPES[at] ?? at;
    if (schema.properties && at in SHAPES) schema.title = path;
    for (const [key, inner] of Object.entries(schema.properties ?? {})) {
      const innerPath = path === "" ? key : `${path}.${key}`;
      const meaning = MEANINGS[innerPath];
      Object.assign(
        inner,
        Array.isArray(meaning) ? { description: meaning[0], default: meaning[1] } : { description: meaning },
      );
      describe(inner, innerPath);
    }
    for (const form of [...(schema.anyOf ?? []), ...(schema.allOf ?? [])]) describe(form, at);
    for (const item of [schema.items].flat()) describe(item, `${path}[]`);
    describe(schema.additionalProperties, `${path}.*`);
    describe(definitions[schema.$ref?.split("/").at(-1) ?? ""], at);
  };
  describe(root, "");
  return { ...root, title: CONFIG_FILE, allowTrailingCommas: true };
}
