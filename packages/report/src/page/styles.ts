/** The parts that only this page has. The colours and the rest are those of every report. */
export const STYLES = `
ol { margin: 0; }
.needs, .timeline, .waivers { padding: 0; list-style: none; }
h1, h3 { overflow-wrap: anywhere; }
footer { margin-top: 32px; color: var(--muted); font-size: 12.5px; }
p > code { padding: 1px 4px; border-radius: 4px; background: var(--sunken); color: var(--text); }
p.cut > code { background: none; color: inherit; }
.copy {
  display: block; width: fit-content; max-width: 100%; padding: 5px 10px; border-radius: 7px;
  background: var(--accent-wash); color: var(--accent); white-space: pre-wrap; overflow-wrap: anywhere; user-select: all;
}
.time { white-space: nowrap; }
.notice li { white-space: pre-wrap; }
.cards { margin-top: 24px; }

.needs li { display: grid; grid-template-columns: 22px minmax(0, 1fr) minmax(0, 1fr); gap: 4px 14px; padding: 12px 16px; }
.needs li > div { padding-right: 8px; }
.needs li + li, .waivers li + li { border-top: 1px solid var(--line); }
.needs h2 { font-size: 14px; font-weight: 600; }
.needs h2 small { margin-left: 4px; white-space: nowrap; }
.needs p, .waivers p, .timeline p { color: var(--muted); font-size: 13px; white-space: pre-wrap; overflow: hidden; }
.needs p + .copy { margin-top: 5px; }
.needs .aside { margin-top: 5px; font-size: 12px; }
.needs .aside code { display: inline-block; padding: 0; background: none; color: inherit; font-size: 11.5px; }

.long .panel { max-height: 480px; scroll-padding-top: 40px; }
.long thead th { position: sticky; top: 0; background: var(--panel); }
.sessions .marks { flex-wrap: nowrap; align-items: center; }
.sessions .marks small { margin-right: 4px; white-space: nowrap; }
.sessions tbody th { white-space: nowrap; }
.link { padding: 0; border: 0; background: none; color: var(--accent); font: 600 13px var(--mono); text-decoration: underline; }
.timeline { margin-top: 20px; }
.timeline li { position: relative; display: grid; grid-template-columns: 104px 22px minmax(0, 1fr); gap: 12px; padding-bottom: 16px; }
.timeline li::before { content: ""; position: absolute; top: 22px; bottom: 0; left: 126px; border-left: 2px solid var(--line); }
.timeline li:last-child::before { content: none; }
.timeline time { color: var(--muted); font-size: 12px; line-height: 22px; text-align: right; white-space: nowrap; }
.timeline b { font-weight: 600; }
.timeline b + code { margin-left: 4px; color: var(--muted); }
.timeline pre { margin: 4px 0; padding: 5px 10px; border-radius: 7px; background: var(--sunken); }

.columns > * { min-width: 0; }
.bar { display: block; width: 100%; min-width: 90px; height: 12px; }
.bar .whole { fill: var(--accent-soft); }
.bar .part { fill: var(--ink); }
.bar line { stroke: var(--text); stroke-width: 2; }
.rules td.warn { width: 170px; }
.rules tbody th { min-width: 140px; line-height: 1.35; }
.noisy { background: var(--warn-wash); }
.noisy .badge.warn { background: var(--warn); color: var(--panel); }
.noisy.advice { border-top: 0; font-size: 13px; }
.noisy.advice td { padding: 0 14px 12px; }
.noisy .copy { margin-top: 5px; background: var(--panel); color: var(--text); }
.ratchets tr.part { border-top: 0; }
.ratchets tr.part td { padding: 0 14px 6px 26px; }
.ratchets .panel > p { padding: 8px 14px; border-top: 1px solid var(--line); font-size: 12.5px; }
.waivers li { padding: 9px 14px; }

.campaign { padding: 14px 16px; }
.campaign + .campaign { margin-top: 12px; }
.campaign header { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 8px 24px; }
.campaign h3 { font-size: 15px; }
.campaign > p { padding: 0 0 6px; font-size: 13px; }
.campaign details .panel { border-width: 1px 0 0; border-radius: 0; background: none; }
.campaign tbody th { min-width: 120px; }
.campaign .wide { min-width: 240px; }
.cost { font-size: 13px; }
.cost .bar { margin: 3px 0; }
.cost .whole { fill: var(--line); }
.graph { margin: 12px 0; overflow-x: auto; border-radius: 8px; }
.graph svg { display: block; }
.graph .across { max-width: 100%; height: auto; }
.graph .down { margin: 0 auto; }
.graph .across + .down { display: none; }
.node rect { fill: var(--wash); stroke: var(--ink); stroke-opacity: .55; }
.node .sign { fill: var(--ink); font-size: 15px; font-weight: 700; text-anchor: middle; }
.node .name { fill: var(--text); font: 600 12.5px var(--mono); }
.node .caption { fill: var(--ink); font-size: 11.5px; }
.arrow path { fill: none; stroke: var(--muted); stroke-width: 1.3; }
.arrow .dotted { stroke-dasharray: 3 4; }
.arrow .head { fill: var(--muted); stroke: none; }
.arrow text { fill: var(--muted); stroke: var(--panel); stroke-width: 4; stroke-linejoin: round; paint-order: stroke; font-size: 11px; text-anchor: middle; }

@media (max-width: 760px) {
  h1 { font-size: 24px; }
  .needs li { grid-template-columns: 22px minmax(0, 1fr); }
  .needs li > :last-child { grid-column: 2; }
  .sessions thead, .rules thead th:last-child, .rules td.warn { display: none; }
  .sessions tr:not([hidden]) { display: flex; flex-wrap: wrap; align-items: center; gap: 4px 10px; padding: 8px 14px; }
  .sessions tr:first-child { border-top: 0; }
  .sessions tbody th { min-width: 0; margin-right: auto; }
  .sessions th, .sessions td { padding: 0; }
  .sessions .figure { display: none; }
  .sessions td:has(.marks) { order: 1; width: 100%; }
  .sessions .marks { flex-wrap: wrap; }
  .sessions .time { order: 2; color: var(--muted); font-size: 12px; }
  .legend > :last-child { display: none; }
  .graph .across { display: none; }
  .graph .across + .down { display: block; }
  .timeline li { grid-template-columns: 22px minmax(0, 1fr); gap: 0 10px; }
  .timeline li::before { left: 10px; }
  .timeline li > .mark { grid-area: 1 / 1; }
  .timeline li > div { grid-column: 2; }
  .timeline time { grid-area: 1 / 2; text-align: left; }
}
`;
