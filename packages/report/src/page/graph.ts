// A run's graph, as inline SVG.
import { clip, formatDuration } from "@checkrein/contracts";
import { markup, type Content, type Markup, type Sign } from "@checkrein/page";
import { Graph, layout, type EdgeLabel, type GraphLabel, type NodeLabel, type Point } from "@dagrejs/dagre";
import type { CampaignRun, RunEdge, RunNode } from "../types.js";
import { counted } from "./words.js";

type Flow = "across" | "down";

interface Route {
  from: NodeLabel;
  via: EdgeLabel;
  to: NodeLabel;
}

/** In pixels, a quarter more than the page has. */
const WIDEST = 1300;
const BOX = { height: 46, padding: 46, leastWidth: 132, longestName: 28 };
/** Of the monospaced font that the names are set in, since no text can be measured here. */
const CHARACTER_WIDTH = 7.6;
/** Past these, laying it out is slow and nobody could follow it. */
const MOST = { nodes: 100, edges: 300 };

const SIGNS = new Map<string, Sign>([
  ["OK", { tone: "good", symbol: "✓", label: "ok" }],
  ["REPLAYED", { tone: "good", symbol: "✓", label: "replayed" }],
  ["RELEASED", { tone: "good", symbol: "✓", label: "released" }],
  ["BLOCKED", { tone: "warn", symbol: "!", label: "waiting" }],
  ["REFUSED", { tone: "warn", symbol: "!", label: "refused" }],
  ["INCOMPLETE", { tone: "warn", symbol: "!", label: "incomplete" }],
  ["UNPROVEN", { tone: "warn", symbol: "?", label: "unproven" }],
  ["SKIPPED", { tone: "plain", symbol: "–", label: "skipped" }],
  ["NOT-REACHED", { tone: "plain", symbol: "·", label: "not reached" }],
]);

export function signOf(status: string): Sign {
  return SIGNS.get(status) ?? { tone: "bad", symbol: "✕", label: clip(status.toLowerCase().replaceAll("-", " "), 20) };
}

export function graphOf({ nodes, edges: recorded }: CampaignRun): Content {
  const edges = recorded ?? nodes.flatMap((node, index) => inOrder(nodes[index - 1], node));
  if (nodes.length === 0) return markup`<p>Its record names no node.</p>`;
  if (nodes.length > MOST.nodes || edges.length > MOST.edges) {
    return markup`<p class="cut">With ${counted(nodes.length, "node")} and ${counted(edges.length, "arrow")}, it is too large to draw.</p>`;
  }

  const known = new Set(nodes.map(({ id }) => id));
  const drawn = edges.filter(({ from, to }) => from !== to && known.has(from) && known.has(to));
  const words = [
    ...nodes.map(({ id, status }) => `${clip(id, 100)}: ${signOf(status).label}`),
    ...drawn.map(({ from, to, label = "feeds" }) => clip(`${from} ${label} ${to}`, 240)),
  ];
  // A narrow screen gets the second, and so does a graph that would have to shrink too much.
  const [across, down] = [draw(nodes, drawn, "across"), draw(nodes, drawn, "down")];
  return [
    markup`<div class="graph" tabindex="0" role="img" aria-label="${words.join(". ")}">${across.width <= WIDEST && across.svg}${down.svg}</div>`,
    !recorded && markup`<p>This run was recorded without its dependencies, so only the order is shown.</p>`,
  ];
}

function draw(nodes: readonly RunNode[], edges: readonly RunEdge[], flow: Flow): { svg: Markup; width: number } {
  // By position, as a node's id may be any text.
  const keyOf = (id: string): string => `n${nodes.findIndex((node) => node.id === id)}`;
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>();
  const spacing = { nodesep: 14, edgesep: 12, marginx: 2, marginy: 2 };
  graph.setGraph(flow === "across" ? { ...spacing, rankdir: "LR", ranksep: 48 } : { ...spacing, ranksep: 34 });
  for (const node of nodes) graph.setNode(keyOf(node.id), { width: widthOf(node), height: BOX.height });
  for (const { from, to, label = "" } of edges) {
    graph.setEdge(keyOf(from), keyOf(to), { width: clip(label, 20).length * 6, height: label ? 14 : 0, labelpos: "c" });
  }
  layout(graph);

  const arrows = edges.map((edge) => {
    const [from, to] = [keyOf(edge.from), keyOf(edge.to)];
    return arrowOf(edge, { from: graph.node(from), via: graph.edge(from, to), to: graph.node(to) }, flow);
  });
  const boxes = nodes.map((node) => boxOf(node, graph.node(keyOf(node.id))));
  const [width, height] = [Math.ceil(graph.graph().width ?? 0), Math.ceil(graph.graph().height ?? 0)];
  return {
    width,
    svg: markup`<svg class="${flow}" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">${arrows}${boxes}</svg>`,
  };
}

function inOrder(before: RunNode | undefined, { id }: RunNode): RunEdge[] {
  return before ? [{ from: before.id, to: id, carriesResult: false, label: "then" }] : [];
}

function captionOf({ status, durationMs = 0 }: RunNode): string {
  return `${signOf(status).label}${durationMs >= 1000 ? ` · ${formatDuration(durationMs)}` : ""}`;
}

function widthOf(node: RunNode): number {
  // East Asian scripts and emoji take two columns.
  const columns = Array.from(clip(node.id, BOX.longestName)).reduce((sum, one) => sum + (one > "\u2e7f" ? 2 : 1), 0);
  return Math.ceil(
    Math.max(BOX.leastWidth, BOX.padding + Math.max(columns, captionOf(node).length * 0.85) * CHARACTER_WIDTH),
  );
}

function boxOf(node: RunNode, { x = 0, y = 0, width, height }: NodeLabel): Markup {
  const { tone, symbol } = signOf(node.status);
  return markup`<g class="node ${tone}" transform="translate(${x - width / 2} ${y - height / 2})">${[
    markup`<title>${clip(`${node.id}: ${node.detail}`, 400)}</title>`,
    markup`<rect width="${width}" height="${height}" rx="9"/>`,
    markup`<text class="sign" x="19" y="28">${symbol}</text>`,
    markup`<text class="name" x="35" y="20">${clip(node.id, BOX.longestName)}</text>`,
    markup`<text class="caption" x="35" y="36">${captionOf(node)}</text>`,
  ]}</g>`;
}

/** From the far side of one box to the near side of the next, and with the flow at each bend. */
function arrowOf({ label, carriesResult }: RunEdge, { from, via, to }: Route, flow: Flow): Markup {
  // Worked out as if it flowed across. Swapping the axes turns it, and turns it back.
  const turn = ({ x = 0, y = 0 }: Partial<Point>): Point => (flow === "across" ? { x, y } : { x: y, y: x });
  const at = (x: number, y: number): string => (flow === "across" ? `${x} ${y}` : `${y} ${x}`);
  const side = (box: NodeLabel, direction: number): Point => ({
    x: turn(box).x + (direction * (flow === "across" ? box.width : box.height)) / 2,
    y: turn(box).y,
  });
  const [start, tip] = [side(from, 1), side(to, -1)];
  const stops = [...(via.points ?? []).slice(1, -1).map(turn), { x: tip.x - 6, y: tip.y }];
  const curves = stops.map(({ x, y }, index) => {
    const before = stops[index - 1] ?? start;
    const middle = (before.x + x) / 2;
    return `C${at(middle, before.y)} ${at(middle, y)} ${at(x, y)}`;
  });
  // Beside a level line, on the outside of its bend.
  const nudge = flow === "down" ? 4 : tip.y > start.y ? 15 : -7;
  return markup`<g class="arrow">${[
    markup`<path${!carriesResult && markup` class="dotted"`} d="M${at(start.x, start.y)}${curves}"/>`,
    markup`<path class="head" d="M${at(tip.x, tip.y)}l${at(-7, -4)}l${at(0, 8)}z"/>`,
    label && markup`<text x="${via.x}" y="${(via.y ?? 0) + nudge}">${clip(label, 20)}</text>`,
  ]}</g>`;
}
