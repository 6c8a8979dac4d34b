// Turning variables into config.
import type { OldProject } from "../old-project.js";
import { omit, type Step } from "../step.js";
import { settingMove } from "../merging/config.js";
import { variablesOf } from "./variables.js";

/** What one value stands for: values by their dotted keys, or a sentence on why it does not move. */
export type Mapping = (value: string) => Record<string, unknown> | string;

/** A value that was not understood is never shown: a secret may have been pasted beside it. */
export function mapVariables(old: OldProject, family: RegExp, mappings: Readonly<Record<string, Mapping>>): Step[] {
  const order = Object.keys(mappings);
  // In the table's order, as one key may be valid only beside another.
  const variables = [...variablesOf(old).values()]
    .filter(({ name }) => family.test(name))
    .sort((a, b) => order.indexOf(a.name) - order.indexOf(b.name));
  return variables.flatMap(({ name, value, from }): Step[] => {
    const source = `${name} in ${from}`;
    const settings =
      value === undefined
        ? "Its value runs on into another line or assignment, so it is not read. Set it alone, or set its key in the config."
        : (mappings[name]?.(value) ?? "checkrein has no such setting.");
    if (typeof settings === "string") return [omit(source, settings)];
    return Object.entries(settings).flatMap(([key, setting]) => settingMove(old, source, key, setting));
  });
}

/** Any other value meant the default. */
export function wholeNumber(toSettings: (amount: number) => ReturnType<Mapping>): Mapping {
  return (value) =>
    Number.isSafeInteger(Number(value)) && Number(value) > 0
      ? toSettings(Number(value))
      : "It is not a whole number above zero, so the default applies.";
}

/** For a switch, which any other value left as it was. */
export function when(values: readonly string[], settings: Record<string, unknown>): Mapping {
  return (value) => (values.includes(value.toLowerCase()) ? settings : {});
}
