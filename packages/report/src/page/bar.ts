import { markup, type Markup } from "@checkrein/page";

/** `part` over `whole`, both on a scale from 0 to `most`. The figures must be beside it, as it has no text. */
export function bar(part: number, whole: number, most: number): Markup {
  const width = (value: number): string => `${(most > 0 ? (Math.max(0, value) / most) * 100 : 0).toFixed(1)}%`;
  return markup`<svg class="bar" aria-hidden="true">${[
    markup`<rect class="whole" width="${width(whole)}" y="2" height="8" rx="3"/>`,
    markup`<rect class="part" width="${width(part)}" y="2" height="8" rx="3"/>`,
    part > whole && markup`<line x1="${width(whole)}" x2="${width(whole)}" y2="12"/>`,
  ]}</svg>`;
}
