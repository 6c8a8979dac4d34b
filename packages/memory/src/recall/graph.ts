// The leg that follows links: from files, tags and the best hits to what stands near them.
import { badUsage } from "@checkrein/contracts";
import { existsInside } from "../cited-paths.js";
import { firstPlace } from "../collections.js";
import { someFileMatches } from "../triggers/globs.js";
import { firstFrom, indexOfText, listAt, textAt } from "./packing.js";
import { itemAt, type SearchIndex } from "./search-index.js";

const RESTART = 0.5;
const ROUNDS = 30;
/** Less than this share of the walk is not passed on, which keeps a hub from spreading it over the whole graph. */
const LEAST_FLOW = 0.001;
const MOST_HOPS = 6;

export class Graph {
  readonly #index: SearchIndex;
  readonly #root: string;
  readonly #items: number;
  readonly #isReal = new Map<number, boolean>();

  constructor(index: SearchIndex, root: string) {
    this.#index = index;
    this.#root = root;
    this.#items = index.lengths.length;
  }

  /** `name` is such as `tag:security`. */
  node(name: string): number | undefined {
    const place = indexOfText(this.#index.nodes, name);
    return place === undefined ? undefined : this.#items + place;
  }

  /** The nodes of these files, of the folders they are in, and of the `path` triggers that match them. */
  nodesOfFiles(files: readonly string[]): number[] {
    if (files.length === 0) return [];
    const places = files.flatMap((file) =>
      file.split("/").map((_, depth, names) => names.slice(0, depth + 1).join("/")),
    );
    const found = places.flatMap((file) => this.node(`file:${file}`) ?? []).filter((node) => this.#counts(node));
    const { nodes } = this.#index;
    for (let place = firstFrom(nodes, "glob:"), end = firstFrom(nodes, "glob;"); place < end; place++) {
      if (someFileMatches(textAt(nodes, place).slice("glob:".length), files)) found.push(this.#items + place);
    }
    return [...new Set(found)];
  }

  /** A result's id, a node's name, or a bare file, tag, run, campaign or graph node. */
  center(name: string): number {
    const kinds = ["", "file:", "tag:", "run:", "campaign:", "node:", "class:"];
    const [node] = kinds.flatMap((kind) => this.node(kind + name) ?? []);
    const found = node ?? this.#item(name) ?? this.#item(`filed:${name}`) ?? this.nodesOfFiles([name]).at(-1);
    if (found !== undefined) return found;
    const message = `Nothing in memory is linked to "${name}". A center is a file, a tag, a run, a campaign, a node or a result's id.`;
    throw badUsage(message);
  }

  neighbours(node: number): Uint32Array {
    return listAt(this.#index.links, node).targets;
  }

  /** Personalised PageRank: each item's share of a walk that keeps restarting at the seeds. */
  walk(seeds: ReadonlyMap<number, number>): Float64Array {
    const visits = new Float64Array(this.#items);
    const total = [...seeds.values()].reduce((sum, weight) => sum + weight, 0);
    let flows = new Map([...seeds].map(([node, weight]) => [node, weight / total]));
    for (let round = 0; round < ROUNDS && flows.size > 0; round++) {
      const next = new Map<number, number>();
      for (const [node, flow] of flows) {
        if (node < this.#items) visits[node] = (visits[node] ?? 0) + RESTART * flow;
        if (round === 0 || flow >= LEAST_FLOW) this.#spread(node, (1 - RESTART) * flow, next);
      }
      flows = next;
    }
    return visits;
  }

  /** How many links from `center` each node within six is. */
  hopsFrom(center: number): Map<number, number> {
    const hops = new Map([[center, 0]]);
    for (const [node, distance] of hops) {
      if (distance === MOST_HOPS) break;
      const neighbours = this.neighbours(node);
      // Most paths are named by one lesson alone, and lead nowhere whether or not they exist.
      if (neighbours.length > 1 && node !== center && !this.#counts(node)) continue;
      for (const neighbour of neighbours) if (!hops.has(neighbour)) hops.set(neighbour, distance + 1);
    }
    return hops;
  }

  #spread(node: number, flow: number, into: Map<number, number>): void {
    const { targets, weights } = listAt(this.#index.links, node);
    const real = weights.map((weight, at) => (this.#counts(targets[at] ?? 0) ? weight : 0));
    const total = real.reduce((sum, weight) => sum + weight, 0);
    targets.forEach((target, at) => {
      if (real[at]) into.set(target, (into.get(target) ?? 0) + (flow * real[at]) / total);
    });
  }

  /** The index holds whatever looked like a path. It counts only while there is such a file in the project. */
  #counts(node: number): boolean {
    if (node < this.#items) return true;
    let isReal = this.#isReal.get(node);
    if (isReal === undefined) {
      const name = textAt(this.#index.nodes, node - this.#items);
      isReal = !name.startsWith("file:") || existsInside(this.#root, name.slice("file:".length));
      this.#isReal.set(node, isReal);
    }
    return isReal;
  }

  #item(id: string): number | undefined {
    const place = firstPlace(this.#items, (item) => itemAt(this.#index, item).id >= id);
    return place < this.#items && itemAt(this.#index, place).id === id ? place : undefined;
  }
}
