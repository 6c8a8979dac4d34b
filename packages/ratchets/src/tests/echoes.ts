// A branch that looks at one part of a text, and returns a constant which was worked out from the rest of it.
// Going by a prefix is ordinary work. Knowing what follows the prefix, without reading it, is not.
import type { Assertion } from "../assertions/collect.js";
import { isInTestCode, type Source, type SourcePair } from "../sources.js";
import { findAll, kid, literalsOf, namedFunction, namesOf, resultOf, stringsOf, type Node } from "../syntax.js";

export interface Echo {
  source: Source;
  node: Node;
  /** The function that holds it. */
  owner: string;
  /** The texts that its condition looks for, in lower case. */
  parts: string[];
  answer: string;
}

const CONVERSION = /^(String|from|to_string|to_owned|into|Some|Ok)$/;
/** An extension, a scheme or a sigil stands for a whole class of inputs. */
const MARKER = /^[.@#-]|[:/]$/;

export function newEchoes({ before, after }: SourcePair): Echo[] {
  if (!before || !after || after.isTestCode) return [];
  // A function that already returns fixed texts sorts its inputs into classes, and one more class is no exception.
  const computing = new Set(
    functionsIn(before).flatMap(({ name, definition }) => (givesConstant(definition) ? [] : name)),
  );
  return functionsIn(after)
    .filter(({ name }) => computing.has(name))
    .flatMap(({ name, definition }) =>
      findAll(definition, ({ kind }) => kind === "if").flatMap((node): Echo[] => {
        const answer = constantOf(kid(node, 1));
        return answer ? [{ source: after, node, owner: name, parts: partsIn(kid(node, 0)), answer }] : [];
      }),
    );
}

export function isEchoedBy({ subject, expected }: Assertion, { owner, parts, answer }: Echo): boolean {
  if (!namesOf(subject).includes(owner) || expected.flatMap(stringsOf).join() !== answer) return false;
  const words = wordsIn(answer);
  return stringsOf(subject).some((text) => {
    const input = text.toLowerCase();
    if (!parts.some((part) => input.includes(part))) return false;
    const unread = parts.reduce((rest, part) => rest.replaceAll(part, " "), input);
    const isFrom = (whole: string, word: string): boolean => wordsIn(whole).some((each) => each.startsWith(word));
    return words.every((word) => isFrom(input, word)) && words.some((word) => word.length > 1 && isFrom(unread, word));
  });
}

function functionsIn(source: Source): { name: string; definition: Node }[] {
  return findAll(source.root, (node) => !!namedFunction(node) && !isInTestCode(source, node)).flatMap(
    (node) => namedFunction(node) ?? [],
  );
}

function givesConstant(definition: Node): boolean {
  const exits = findAll(definition, ({ kind }) => kind === "jump" || kind === "if" || kind === "case").flatMap(
    (node) => (node.kind === "jump" ? node : node.kids.slice(1)),
  );
  return [kid(definition, 1), ...exits].some(constantOf);
}

function constantOf(body: Node): string | undefined {
  const result = resultOf(body);
  const [text, ...others] = stringsOf(result);
  return others.length === 0 && namesOf(result).every((name) => CONVERSION.test(name)) ? text : undefined;
}

/** Strings, and patterns without their anchors. None, if any is a marker. */
function partsIn(condition: Node): string[] {
  const parts = literalsOf(condition).flatMap(
    (text) => (/^"\^?(.+?)\$?$/s.exec(text) ?? /^\/\^?(.+?)\$?\/\w*$/.exec(text))?.[1] ?? [],
  );
  return parts.some((part) => MARKER.test(part)) ? [] : parts.map((part) => part.toLowerCase());
}

function wordsIn(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}
