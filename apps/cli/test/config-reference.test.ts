// The page is the manual's reference, and also the report that shows a key going missing.
import { configJsonSchema, parseConfig } from "@checkrein/contracts/config";
import { expect, it } from "vitest";
import { inline, table } from "./markdown.js";

const HOW_TO_ACCEPT =
  "The config's keys have changed. If that is meant, and every config of the last release still works, " +
  "run `pnpm test config-reference -u` and commit the page";

interface Schema {
  type?: string;
  title?: string;
  description?: string;
  default?: unknown;
  const?: unknown;
  enum?: unknown[];
  anyOf?: Schema[];
  allOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | false;
  required?: string[];
  $ref?: string;
  definitions?: Record<string, Schema>;
}

const root: Schema = configJsonSchema();

function follow(schema: Schema): Schema {
  const target = schema.allOf?.[0] ?? root.definitions?.[schema.$ref?.split("/").at(-1) ?? ""];
  return target ? follow(target) : schema;
}

/** By title. A shape that several keys have is listed once, in a section of its own. */
const shapes = new Map<string, Schema>();

function keysOf(
  { properties = {}, required }: Schema,
  prefix: string,
): (Schema & { key: string; isNeeded: boolean })[] {
  const within = (written: Schema, path: string): ReturnType<typeof keysOf> => {
    const schema = follow(written);
    if (schema.title) shapes.set(schema.title, schema);
    if (schema.title) return [];
    return [
      ...keysOf(schema, `${path}.`),
      ...(schema.anyOf ?? []).flatMap((form) => within(form, path)),
      ...(schema.items ? within(schema.items, `${path}[]`) : []),
      ...(schema.additionalProperties ? within(schema.additionalProperties, `${path}.<name>`) : []),
    ];
  };
  return Object.entries(properties).flatMap(([key, schema]) => [
    { ...schema, key: prefix + key, isNeeded: required?.includes(key) ?? false },
    ...within(schema, prefix + key),
  ]);
}

const code = (value: unknown) => `\`${JSON.stringify(value)}\``;

function typeOf(written: Schema): string {
  const { title, anyOf, items, additionalProperties, type = "any", ...schema } = follow(written);
  if (title) return `[${title.toLowerCase()}](#${title.toLowerCase().replaceAll(" ", "-")})`;
  if (anyOf) return anyOf.map(typeOf).join(" or ");
  if (schema.const !== undefined) return code(schema.const);
  if (schema.enum) return schema.enum.map(code).join(", ");
  if (items) return `list of ${typeOf(items)}`;
  return additionalProperties ? `${typeOf(additionalProperties)}, by name` : type;
}

const all = keysOf(root, "");
const sections = new Map([
  ["Keys", all.filter(({ key }) => !key.startsWith("workflow."))],
  ["Workflow rules", all.filter(({ key }) => key.startsWith("workflow."))],
]);
for (const [title, shape] of shapes) sections.set(title, keysOf(shape, ""));

it("describes every key", () => {
  const undescribed = [...sections.values()].flat().filter(({ description }) => !description);
  expect(
    undescribed.map(({ key }) => key),
    "Add them to config-meanings.ts",
  ).toEqual([]);
});

it("states the defaults that an empty config gets", () => {
  const defaults = parseConfig("{}");
  const filledIn = all.filter(
    ({ key, ...schema }) => "default" in schema && !/^(memory|graph|workflow|prd)|</.test(key),
  );
  expect(filledIn.length).toBeGreaterThan(20);
  for (const { key, default: value } of filledIn) {
    const config = key.split(".").reduceRight((inner, name) => ({ [name]: inner }), value);
    expect(parseConfig(JSON.stringify(config)), key).toEqual(defaults);
  }
});

it("keeps docs/reference/config.md in step with the schema", async () => {
  const parts = [...sections].flatMap(([title, keys]) => [
    `## ${title}`,
    table(
      ["Key", "Type", "Default", "Meaning"],
      keys.map(({ key, isNeeded, ...schema }) => [
        `\`${key}\``,
        typeOf(schema),
        "default" in schema ? code(schema.default) : isNeeded ? "required" : "",
        inline(schema.description ?? ""),
      ]),
    ),
  ]);
  const intro =
    "Every key of `checkrein.config.json`, generated from `checkrein/schema.json`. The defaults are those with no preset.\n" +
    "Start with [configuration](setup.md).";
  const page = `${["# Config reference", intro, ...parts].join("\n\n")}\n`;
  await expect(page, HOW_TO_ACCEPT).toMatchFileSnapshot("../../../docs/reference/config.md");
});
