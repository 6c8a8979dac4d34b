// The check that all rules about local discards share.
import { count } from "@checkrein/contracts";
import type { Loss } from "../loss/losses.js";
import { isAtOrBelow, toNative } from "../paths/names.js";
import { quote, type Facts, type Rule } from "./rule.js";

const MAX_NAMED = 5;

/** Fires on the losses of the given kinds, and names what all of them would take. */
export function lossCheck(harm: string, ...kinds: Loss["kind"][]): Rule["check"] {
  return (_, facts) => {
    const losses = facts
      .losses()
      .filter(({ kind }) => kinds.includes(kind))
      .map((loss) => ({ ...loss, names: namesOf(loss, facts) }))
      .filter(({ names, doubt }) => names.length > 0 || doubt !== undefined);
    const [first] = losses;
    if (!first) return undefined;
    const names = [...new Set(losses.flatMap((loss) => loss.names))];
    const { effect, doubt = "" } = first;
    if (names.length === 0) return { effect, harm: `${harm}, and what would be lost cannot be told because ${doubt}` };
    const rest = names.length > MAX_NAMED ? ` and ${count(names.length - MAX_NAMED, "other")}` : "";
    return { effect, harm: `${harm}: ${names.slice(0, MAX_NAMED).join(", ")}${rest}` };
  };
}

function namesOf({ files = [], commits = [] }: Loss, { places, options }: Facts): string[] {
  const shorten = (path: string): string =>
    isAtOrBelow(path, places.project) ? path.slice(places.project.length + 1) || "." : path;
  return [
    ...files
      .filter(({ path, isTracked }) => isTracked || !options.isSessionFile?.(toNative(path)))
      .map(({ path }) => quote(shorten(path))),
    ...commits.map(({ id, subject }) => `${id.slice(0, 7)} ${quote(subject)}`),
  ];
}
