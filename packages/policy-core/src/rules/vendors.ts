// The shape in which the database and cloud packs describe a vendor's command line.
import { posix } from "node:path";
import type { Run } from "../effects/effects.js";
import { display } from "../marks.js";
import { parseArguments } from "../programs/arguments.js";
import { isAmong, withoutVersion } from "../words.js";

export interface Vendor {
  /** Space-separated. */
  programs: string;
  /** Matches the operands, joined by spaces, of a call that does the harm. */
  verbs?: RegExp;
  /** Matches all of its arguments, joined by spaces. */
  words?: RegExp;
  /** Matches all the arguments of a call that is harmless after all. */
  unless?: RegExp;
  /** Options that take a value, which is then no operand. */
  valued?: string;
}

const REHEARSAL =
  /(^| )(--help|-help|--dry-?run(=(?!none|false)\S*)?|--preview-only|--what-if|--generate-cli-skeleton|--pretend)( |$)|^help | (help|-h)$/;
/** These run the script that is their first operand, as in `python manage.py`. */
const HOSTS = "python php ruby node sail";

export function matchesVendor(run: Run, vendors: readonly Vendor[]): boolean {
  const isHosted = isAmong(withoutVersion(run.program), HOSTS);
  const program = isHosted ? posix.basename(run.args[0] ?? "") : run.program;
  const args = run.args.slice(isHosted ? 1 : 0);
  return vendors.some(({ programs, verbs, words, unless, valued }) => {
    if (!isAmong(program, programs)) return false;
    const all = display(args.join(" "));
    if (REHEARSAL.test(all) || unless?.test(all)) return false;
    const hasVerbs = (reading: readonly string[]): boolean =>
      verbs?.test(display(parseArguments(reading, { valued }).operands.join(" "))) ?? true;
    return (words?.test(all) ?? true) && (hasVerbs(args) || hasVerbs(withoutLeadingOptions(args)));
  });
}

/** No table lists every global option. This reading takes each one before the verb to have a value. */
function withoutLeadingOptions(args: readonly string[]): readonly string[] {
  const isValue = (at: number): boolean => /^-[^=]+$/.test(args[at - 1] ?? "");
  return args.slice(
    Math.max(
      0,
      args.findIndex((arg, at) => !arg.startsWith("-") && !isValue(at)),
    ),
  );
}
