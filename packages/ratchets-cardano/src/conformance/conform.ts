// Holds hex values to a validator's datum or redeemer.
import { CheckreinError, badUsage, listSome, nearest } from "@checkrein/contracts";
import { statusOf, unlessTooDeep, type Argument, type Blueprint, type Purpose } from "../blueprint/parse.js";
import { decodePlutusData } from "../plutus-data.js";
import { Matcher, bestOf } from "./match.js";

export interface Target {
  /** A validator's title. */
  validator: string;
  purpose: Purpose;
  /** Picks one of several forms, such as `spend` or `mint`. Without it, any form will do. */
  scriptPurpose?: string;
  /** The path of one blueprint. Without it, every blueprint that has the validator applies. */
  blueprint?: string;
}

export type Conformance = {
  /** The blueprint. */
  file: string;
  /** Of the value in the input, from 1. */
  line: number;
} & ({ result: "conforms"; opaqueFields: number } | { result: "refused" | "unchecked"; message: string });

export interface Resolved {
  file: string;
  line: number;
  forms: Argument[];
}

/** One result for each line that is not blank, and each blueprint that applies. Throws if there is nothing to hold them to. */
export function conform(blueprints: readonly Blueprint[], target: Target, input: string): Conformance[] {
  const resolved = resolveTarget(blueprints, target);
  if (typeof resolved === "string") throw badUsage(resolved);
  return resolved.flatMap(({ file, forms }) => {
    const { status, detail = "" } = statusOf(forms);
    if (status === "broken")
      throw new CheckreinError("CHECKREIN_BAD_FILE", `${file}: ${detail}. Build the blueprint again.`);
    return input
      .split(/\r\n?|\n/)
      .flatMap((hex, at) => (hex.trim() === "" ? [] : judge(hex, forms, target.purpose, { file, line: at + 1 })));
  });
}

function judge(hex: string, forms: Argument[], purpose: Purpose, place: { file: string; line: number }): Conformance {
  const { data, problem } = decodePlutusData(hex);
  if (!data) return { ...place, result: "refused", message: `${purpose}: not Plutus Data, as ${problem}` };
  const matcher = new Matcher();
  const matches = unlessTooDeep(place.file, () => forms.map(({ schema }) => matcher.match(data, schema)));
  const match = bestOf(matches, data);
  if (match.result === "conforms") return { ...place, ...match };
  return { ...place, result: match.result, message: `${purpose}${match.path}: ${match.problem}` };
}

/** The schemas that a target names, or a sentence on why there are none. */
export function resolveTarget(blueprints: readonly Blueprint[], target: Target): Resolved[] | string {
  const { validator: title, purpose, scriptPurpose, blueprint } = target;
  const chosen = blueprints.filter(({ file }) => file === (blueprint ?? file));
  if (chosen.length === 0) return `There is no ${blueprint ?? "plutus.json"}. Build it, with \`aiken build\` say.`;
  const validators = chosen.flatMap(({ file, validators: all }) => all.map((validator) => ({ ...validator, file })));
  const named = validators.filter((validator) => validator.title === title);
  if (named.length === 0) {
    const titles = validators.map((validator) => validator.title);
    const near = titles.find((each) => each.startsWith(`${title}.`)) ?? nearest(title, titles);
    const files = listSome(
      chosen.map(({ file }) => file),
      3,
    );
    return `There is no validator "${title}" in ${files}.${near === undefined ? "" : ` Did you mean "${near}"?`}`;
  }
  const applies = ({ scriptPurposes }: Argument): boolean =>
    scriptPurpose === undefined || scriptPurposes.length === 0 || scriptPurposes.includes(scriptPurpose);
  const resolved = named
    .map(({ file, line, [purpose]: forms }) => ({ file, line, forms: forms.filter(applies) }))
    .filter(({ forms }) => forms.length > 0);
  return resolved.length > 0 ? resolved : `${title} has no ${purpose}${scriptPurpose ? ` for ${scriptPurpose}` : ""}.`;
}
