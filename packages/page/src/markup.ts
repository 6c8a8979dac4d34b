// HTML and XML in which whatever is put in stays text.
import { stripTerminalCodes } from "@checkrein/contracts";

/** Source that is safe as it stands. Make one directly only from our own constants. */
export class Markup {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

/** `false` and `undefined` give nothing. */
export type Content = Markup | string | number | false | undefined | readonly Content[];

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;" };

/** A template whose values are escaped. An attribute's value must be in quotes. */
export function markup(literals: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup(literals.map((literal, index) => literal + sourceOf(values[index])).join(""));
}

function sourceOf(content: Content): string {
  if (content === undefined || content === false) return "";
  if (content instanceof Markup) return content.source;
  return typeof content === "object" ? content.map(sourceOf).join("") : escape(String(content));
}

/** XML cannot hold control characters, lone surrogates, U+FFFE or U+FFFF, even as entities. */
function escape(text: string): string {
  return stripTerminalCodes(text).replace(/[&<>"'\p{Surrogate}\ufffe\uffff]/gu, (found) => ENTITIES[found] ?? "\ufffd");
}
