// Adding and removing one member of a JSON container so that each undoes the other, byte for byte.
// jsonc-parser's own `modify` reformats the neighbouring lines and moves comments.
import type { Node } from "jsonc-parser";
import { lineEndingOf } from "./settings.js";

const COMMENT_OR_COMMA = /\/\/[^\r\n]*|\/\*[^]*?\*\/|,/g;

const endOf = (node: Node): number => node.offset + node.length;

export function replaceNode(text: string, node: Node, replacement: string): string {
  return text.slice(0, node.offset) + replacement + text.slice(endOf(node));
}

/** Adds a last element to an array or, given a key, a last property to an object, in the file's own layout. */
export function append(text: string, container: Node, value: unknown, key?: string, indent = "  "): string {
  const eol = lineEndingOf(text);
  const step = /^[ \t]+(?=")/m.exec(text)?.[0] ?? indent;
  const lineStart = text.lastIndexOf("\n", container.offset) + 1;
  const outer = /^[ \t]*/.exec(text.slice(lineStart))?.[0] ?? "";
  const lines = `\n${key === undefined ? "" : `${JSON.stringify(key)}: `}${JSON.stringify(value, null, step)}`;
  const member = lines.replaceAll("\n", eol + outer + step);

  const close = endOf(container) - 1;
  // After any comments, so that each stays with the member it is about.
  const at = text.slice(0, close).trimEnd().length;
  const last = container.children?.at(-1);
  if (!last) {
    const gap = text.slice(at, close).includes("\n") ? "" : eol + outer;
    return text.slice(0, at) + member + gap + text.slice(at);
  }
  if (commaBetween(text, endOf(last), close) !== undefined) return `${text.slice(0, at)}${member},${text.slice(at)}`;
  return `${text.slice(0, endOf(last))},${text.slice(endOf(last), at)}${member}${text.slice(at)}`;
}

/** Removes an array's element or an object's property, with its comma and the space before it. */
export function remove(text: string, member: Node): string {
  const container = member.parent ?? member;
  const siblings = container.children ?? [];
  const position = siblings.indexOf(member);
  const [previous, next] = [siblings[position - 1], siblings[position + 1]];
  const comma =
    commaBetween(text, endOf(member), next?.offset ?? endOf(container) - 1) ??
    (previous && commaBetween(text, endOf(previous), member.offset));

  const before = text.slice(0, member.offset).trimEnd();
  // What follows must not end up inside a line comment.
  const keepsBreak = /\/\/[^"\n]*$/.test(before) && !/^,?[ \t]*\r?\n/.test(text.slice(endOf(member)));
  const start = keepsBreak ? member.offset : before.length;
  const cuts = [[start, endOf(member)], ...(comma === undefined ? [] : [[comma, comma + 1]])] as [number, number][];
  return cuts.sort(([a], [b]) => b - a).reduce((rest, [from, to]) => rest.slice(0, from) + rest.slice(to), text);
}

function commaBetween(text: string, from: number, to: number): number | undefined {
  const comma = [...text.slice(from, to).matchAll(COMMENT_OR_COMMA)].find(([token]) => token === ",");
  return comma && from + comma.index;
}
