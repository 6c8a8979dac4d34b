// The index: every item, the items that hold each term, and the graph.
import type { MemoryItem } from "./entries.js";
import { Unpacker, pack, textAt, type Lists, type Texts } from "./packing.js";

export interface IndexSummary {
  /** Raised whenever the same sources would be indexed differently. Any other version is built anew. */
  version: number;
  /** The sources' digest. */
  sources: string;
  counts: Record<MemoryItem["kind"] | "runs", number>;
  /** What indexing had to leave out. */
  notices: string[];
}

export interface SearchIndex {
  summary: IndexSummary;
  /** As JSON, in the order of their ids. An item's number is its place here. */
  items: Texts;
  /** How many terms each item has. */
  lengths: Uint32Array;
  /** The numbers of the items that are superseded. */
  superseded: Uint32Array;
  /** Sorted. */
  terms: Texts;
  /** For each term, the items that hold it, and how often. */
  postings: Lists;
  /** The sorted names of the graph's other nodes, which are numbered on from the last item. */
  nodes: Texts;
  /** For each item and each other node, its neighbours. */
  links: Lists;
}

export const INDEX_VERSION = 1;

export function itemAt({ items }: SearchIndex, number: number): MemoryItem {
  return JSON.parse(textAt(items, number)) as MemoryItem;
}

export function encodeIndex({
  summary,
  items,
  lengths,
  superseded,
  terms,
  postings,
  nodes,
  links,
}: SearchIndex): Buffer {
  return pack([
    Buffer.from(JSON.stringify(summary)),
    lengths,
    superseded,
    ...[items, terms, nodes].flatMap(({ starts, bytes }) => [starts, bytes]),
    ...[postings, links].flatMap(({ starts, targets, weights }) => [starts, targets, weights]),
  ]);
}

export function decodeIndex(bytes: Buffer): SearchIndex | "damaged" | "other-version" {
  const sections = Unpacker.open(bytes);
  if (!sections) return "damaged";
  const summary = JSON.parse(sections.bytes().toString()) as IndexSummary;
  if (summary.version !== INDEX_VERSION) return "other-version";
  const [lengths, superseded] = [sections.integers(), sections.integers()];
  const [items, terms, nodes] = [sections.texts(), sections.texts(), sections.texts()];
  return { summary, items, lengths, superseded, terms, nodes, postings: sections.lists(), links: sections.lists() };
}
