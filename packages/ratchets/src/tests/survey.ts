// What already weakens a project's tests, for `scan`.
import type { RatchetContext, Sighting, Survey } from "@checkrein/contracts";
import { languageOf } from "../languages/index.js";
import { isTestData, parseSource } from "../sources.js";
import { lineAt, quote, type Span } from "../syntax.js";
import { markersIn } from "./markers.js";

/** A source file without one of these holds nothing to list, and need not be parsed. */
const TELLTALE = /disable|ignore|noqa|nosec|nolint|pragma|allow|coverage|test/i;

export async function surveyTests(context: RatchetContext): Promise<Survey> {
  const found: Sighting[] = [];
  for (const file of await context.list()) {
    const role = context.change.roleOf(file);
    const text = languageOf(file) && !isTestData(file) ? context.read(file) : undefined;
    if (text === undefined || (role === "code" && !TELLTALE.test(text))) continue;
    const source = await parseSource({ path: file, role }, text);
    if (!source) continue;
    const add = (category: string, at: Span, what: string): void => {
      found.push({ category, file, line: lineAt(text, at.start), text: what });
    };
    for (const { marks, node, titles } of source.tests)
      for (const { category } of marks) add(category, node, titles.join(" > "));
    for (const { category, at } of markersIn(source, context.config.ratchets.styleRules))
      add(category, at, quote(text, at).slice(1, -1));
  }
  return { found };
}
