// Ways to look at a file of settings that show its names and none of its secret values.
import { isSettingsFile } from "../credentials/well-known.js";
import type { Recorder } from "../effects/recorder.js";
import { UNKNOWN } from "../marks.js";
import { isAmong } from "../words.js";
import type { Arguments } from "./arguments.js";

interface Filter extends Arguments {
  program: string;
  /** Its script or pattern, if it takes one. */
  script: string;
}

const PLAIN_SETTINGS = "PORT HOST NODE_ENV APP_ENV RAILS_ENV FLASK_ENV DEBUG LOG_LEVEL TZ";

/** What is left of some files' content after a filter. One that cuts at `=` hides nothing of a key or a YAML file. */
export function withoutHiddenValues(content: string, filter: Filter, files: Recorder): string {
  if (isAmong(filter.program, "jq yq")) return /\b(keys|length) *$/.test(filter.script) ? UNKNOWN : content;
  return dropsValues(filter) ? files.withoutContentOf(content, isSettingsFile) : content;
}

function dropsValues({ program, script, has, values }: Filter): boolean {
  if (program === "cut") return values("-d --delimiter")[0] === "=" && values("-f --fields").join() === "1";
  if (program.endsWith("awk")) return values("-F")[0] === "=" && /^[^{]*\{ ?print \$1 ?\}$/.test(script);
  if (program === "sed") return script.includes("=") && replacesValues(script);
  if (!isAmong(program, "grep egrep rg") || has("-v --invert-match -A -B -C --context")) return false;
  if (has("-o --only-matching")) return /^\^?(\[\^=\]|\[[\w-]+\]|\\w)(\*|\\?\+)(=|\(\?==\))?$/.test(script);
  return script.startsWith("^") && script.endsWith("=") && isAmong(script.slice(1, -1), PLAIN_SETTINGS);
}

/** A substitution that takes all from the `=` on, outside any group, and does not put it back with `&`. */
function replacesValues(script: string): boolean {
  return /(^|; *)s(.)(?:(?!\2|\.[*+]).)*=(\\?\))?\.\\?[*+]\$?\2(?:(?!\2)[^&])*\2/.test(script);
}
