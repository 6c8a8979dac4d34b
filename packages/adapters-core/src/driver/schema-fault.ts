/** Why a value is not valid under a schema, if it is not. Throws `CHECKREIN_BAD_TASK` if the schema itself is at fault. */
export async function schemaFaultIn(value: unknown, schema: object): Promise<string | undefined> {
  const { outputCheckFor } = await import("./output-check.js");
  const checked = outputCheckFor(schema)({ output: value, text: "" });
  return "fault" in checked ? checked.fault : undefined;
}
