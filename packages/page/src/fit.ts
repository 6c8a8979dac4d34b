// Fitting long texts and lists into a page, with every cut marked.
import { count } from "@checkrein/contracts";
import { markup, type Content } from "./markup.js";

/** The text, or its two ends if it is longer than `most` characters. */
export function cutText(text: string, most: number): Content {
  if (text.length <= most) return text;
  const head = Math.ceil(most * 0.7);
  // Never between the halves of a surrogate pair.
  const start = text.slice(0, head).replace(/[\ud800-\udbff]$/, "");
  const end = text.slice(text.length - (most - head)).replace(/^[\udc00-\udfff]/, "");
  return [
    start,
    markup`<span class="cut">${count(text.length - start.length - end.length, "character")} cut</span>`,
    end,
  ];
}

/** The first and last of the items, `most` in all, and how many between them are left out. */
export function ends<Item>(items: readonly Item[], most: number): { first: Item[]; cut: number; last: Item[] } {
  const cut = Math.max(0, items.length - most);
  const head = Math.floor((items.length - cut) / 2);
  return { first: items.slice(0, head), cut, last: items.slice(head + cut) };
}

export function cutMark(amount: number, noun: string): Content {
  return amount > 0 && markup`<p class="cut">${count(amount, noun)} cut</p>`;
}

/** The length to cut texts or lists to, so that together they fit the room and the short ones stay whole. */
export function fairLength(texts: readonly { length: number }[], room: number): number {
  const lengths = texts.map(({ length }) => length).sort((x, y) => x - y);
  let left = room;
  for (const [index, length] of lengths.entries()) {
    const share = Math.floor(left / (lengths.length - index));
    if (length > share) return share;
    left -= length;
  }
  return Infinity;
}
