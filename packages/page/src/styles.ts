/** Light or dark, as the reader's system is. A tone's class sets `--ink` and `--wash` for whatever wears it. */
export const STYLES = `
:root {
  color-scheme: light dark;
  --page: #f7f7f5; --panel: #fff; --sunken: #f3f3f0; --line: #e2e2dd; --text: #1c1d1f; --muted: #62656b;
  --accent: #3558d4; --accent-wash: #e9eefd; --accent-soft: #b4c3f3;
  --good: #15703c; --good-wash: #ddf3e4; --bad: #b82a2a; --bad-wash: #fde6e4; --warn: #865800; --warn-wash: #fcf0d2;
  --mono: ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #121316; --panel: #1a1c20; --sunken: #22252a; --line: #2e3138; --text: #e8e9ec; --muted: #9da1aa;
    --accent: #93abff; --accent-wash: #212943; --accent-soft: #42538f;
    --good: #6cd694; --good-wash: #173222; --bad: #ff9189; --bad-wash: #43201f; --warn: #edc05a; --warn-wash: #382e13;
  }
}
.good { --ink: var(--good); --wash: var(--good-wash); }
.bad { --ink: var(--bad); --wash: var(--bad-wash); }
.warn { --ink: var(--warn); --wash: var(--warn-wash); }
.plain { --ink: var(--muted); --wash: var(--sunken); }
.accent { --ink: var(--accent); --wash: var(--accent-wash); }

* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--text); font: 14px/1.5 system-ui, "Segoe UI", sans-serif; }
main { max-width: 1120px; margin: 0 auto; padding: 40px 24px 64px; }
h1, h2, h3, p, ul, dl, dd, pre { margin: 0; }
p, li, dd, td, th, h2, summary { overflow-wrap: anywhere; }
pre, code { font: 12.5px/1.55 var(--mono); }
pre { white-space: pre-wrap; overflow-wrap: anywhere; tab-size: 4; overflow: hidden; }
button, input { font: inherit; color: inherit; }
button, summary { cursor: pointer; }
small { color: var(--muted); font-size: 12px; font-weight: 400; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 1px; }

.masthead { margin-bottom: 24px; }
.masthead p { color: var(--muted); }
.topic b { color: var(--text); margin-right: 4px; }
h1 { display: flex; align-items: center; gap: 14px; margin: 6px 0 2px; font-size: 30px; letter-spacing: -.02em; }
h1::before {
  content: ""; flex: none; width: 12px; height: 12px; margin-left: 5px; border-radius: 50%;
  background: var(--ink); box-shadow: 0 0 0 5px var(--wash);
}
section { margin-top: 32px; min-width: 0; }
section > header { display: flex; flex-wrap: wrap; align-items: center; gap: 8px 16px; margin-bottom: 10px; }
section > header h2 { margin-right: auto; font-size: 16px; }
.columns { display: grid; grid-template-columns: 3fr 2fr; gap: 0 24px; align-items: start; }
.columns > :only-child { grid-column: 1 / -1; }

.cards { display: grid; grid-template-columns: repeat(auto-fit, minmax(220px, 1fr)); gap: 12px; }
.card, .panel { background: var(--panel); border: 1px solid var(--line); border-radius: 10px; }
.card { padding: 14px 16px; }
.card h2 { color: var(--muted); font-size: 13px; font-weight: 500; }
.card strong { display: block; font-size: 28px; font-weight: 650; letter-spacing: -.02em; }
.card p { color: var(--muted); font-size: 12.5px; }
.card .interval { width: 100%; margin: 2px 0 6px; }
.notice { margin: 12px 0; padding: 10px 16px; border-radius: 10px; background: var(--wash); list-style: none; }
.notice li + li { margin-top: 4px; }
.notice.plain { border: 1px solid var(--line); }

.panel { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 7px 14px; text-align: left; font-weight: 400; }
thead th { color: var(--muted); font-size: 12px; font-weight: 500; white-space: nowrap; }
tbody tr { border-top: 1px solid var(--line); }
tbody th { min-width: 180px; font-weight: 550; }
.figure { text-align: right; white-space: nowrap; }
.panel > p { padding: 14px; color: var(--muted); }
input { width: 200px; padding: 5px 10px; border: 1px solid var(--line); border-radius: 8px; background: var(--panel); }

.badge {
  padding: 2px 8px; border-radius: 99px; background: var(--wash); color: var(--ink);
  font-size: 12px; font-weight: 550; white-space: nowrap; vertical-align: middle;
}
.marks { display: flex; flex-wrap: wrap; gap: 3px; min-width: 122px; }
.mark {
  display: inline-block; flex: none; width: 22px; height: 22px; padding: 0; border: 0; border-radius: 5px;
  background: var(--wash); color: var(--ink); font-size: 12px; font-weight: 700; line-height: 22px; text-align: center;
}
button.mark:hover { background: var(--ink); color: var(--panel); }
.legend { display: flex; flex-wrap: wrap; gap: 6px 16px; margin-top: 10px; color: var(--muted); font-size: 12.5px; }
.legend .mark { width: 18px; height: 18px; font-size: 10px; line-height: 18px; }
.legend > :last-child { margin-left: auto; }
.interval { display: block; width: 130px; height: 14px; overflow: visible; stroke-linecap: round; }
.interval .track { stroke: var(--line); stroke-width: 2; }
.interval .span { stroke: var(--accent-soft); stroke-width: 6; }
.interval .zero { stroke: var(--muted); }
.interval circle { fill: var(--accent); }
.cut { color: var(--warn); font: italic 12px/1.8 system-ui, sans-serif; }
span.cut { margin: 0 4px; padding: 1px 6px; border-radius: 4px; background: var(--warn-wash); white-space: nowrap; }
p.cut { margin: 8px 0; border-radius: 6px; background: var(--warn-wash); text-align: center; }

dialog {
  width: min(860px, 100%); max-width: none; height: 100%; max-height: none; margin: 0 0 0 auto; padding: 0;
  border: 0; border-left: 1px solid var(--line); background: var(--panel); color: inherit;
}
dialog[open] { display: flex; flex-direction: column; }
dialog::backdrop { background: rgb(10 11 14 / .5); }
dialog nav { display: flex; gap: 8px; padding: 10px 24px; border-bottom: 1px solid var(--line); }
nav button { padding: 4px 12px; border: 1px solid var(--line); border-radius: 8px; background: none; font-size: 13px; }
nav button:hover { background: var(--sunken); }
[data-close] { margin-left: auto; }
article { flex: 1; padding: 20px 24px 48px; overflow-y: auto; overscroll-behavior: contain; }
article:focus-visible { outline: 0; box-shadow: inset 0 2px 0 var(--accent); }
article h2 { font-size: 20px; letter-spacing: -.01em; }
article h3 { margin: 26px 0 8px; font-size: 15px; }
.facts { display: flex; flex-wrap: wrap; gap: 8px 28px; margin-top: 14px; }
dt { color: var(--muted); font-size: 12px; }
details { margin-top: 6px; border: 1px solid var(--line); border-radius: 8px; }
summary { padding: 5px 10px; font-size: 13px; }
details > pre { padding: 8px 12px; border-top: 1px solid var(--line); border-radius: 0 0 7px 7px; background: var(--sunken); }
.item { display: flex; gap: 10px; padding: 8px 0; border-top: 1px solid var(--line); }
.item > div { flex: 1; min-width: 0; }
.item p, .turn p { white-space: pre-wrap; overflow: hidden; }
.turn { display: grid; grid-template-columns: 84px minmax(0, 1fr); gap: 12px; margin-top: 6px; align-items: baseline; }
.turn > b { color: var(--ink); font-size: 12px; font-weight: 600; text-align: right; }
.turn > p { padding: 7px 12px; border-radius: 8px; background: var(--wash); }
.turn > details { margin: 0; }
details > .diff { padding: 6px 0; background: none; }
.diff > * { display: block; padding: 0 12px; text-decoration: none; }
.diff ins { background: var(--good-wash); }
.diff del { background: var(--bad-wash); }
.diff i { color: var(--muted); font-style: normal; }

@media (max-width: 760px) {
  main { padding: 24px 14px; }
  .columns { display: block; }
  .turn { grid-template-columns: minmax(0, 1fr); gap: 2px; }
  .turn > b { text-align: left; }
}
`;
