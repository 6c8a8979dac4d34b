import { parsePatch } from "@checkrein/adapters-core";
import { expect, it } from "vitest";
import { apex, configOf, edit, lines, tasteProject } from "./project.js";

const { root, judge, rules, write } = tasteProject({
  "full.ts": lines(100),
  "long.ts": lines(150),
  "crlf.ts": lines(100).replaceAll("\n", "\r\n"),
  "half.ts": lines(60),
});
const TOO_LONG = ["workflow/file-size"];
const patch = (...body: string[]) => parsePatch(["*** Begin Patch", ...body, "*** End Patch", ""].join("\n"), root);

it.each([
  ["src/a.ts", 100],
  ["app/shop/[id]/page.tsx", 150],
  ["App/HomeView.swift", 150],
  ["app/Http/Controllers/User.php", 80],
  ["src/stores/cart.ts", 40],
  ["src/hooks/useCart.ts", 30],
  ["src/hooks/useCart.test.ts", 100],
  ["src/hooks/deploy.ts", 100],
])("holds %s to %i lines", (file, max) => {
  expect([write(file, lines(max)), write(file, `${lines(max)}more();`)]).toEqual([[], TOO_LONG]);
});

it.each(["a.css", "README.md", "dist/a.js", "/tmp/a.ts", "src/api.gen.ts"])("lets %s be of any length", (file) => {
  expect(write(file, lines(500))).toEqual([]);
});

it.each([
  ["grows past the limit", [edit("full.ts", "step(5);", "a();\nb();")], TOO_LONG],
  ["stays at the limit", [edit("full.ts", "step(5);", "a('$`');")], []],
  ["shrinks a long file", [edit("long.ts", "step(5);\n", "")], []],
  ["leaves a long file as long", [edit("long.ts", "step(5);", "a();")], TOO_LONG],
  ["replaces one of many", [edit("half.ts", ";", ";\n")], []],
  ["replaces all", [{ ...edit("half.ts", ";", ";\n"), isReplaceAll: true }], TOO_LONG],
  ["grows a CRLF file", [edit("crlf.ts", "step(5);\nstep(6);", "a();\nb();\nc();")], TOO_LONG],
  ["does not fit a long file", [edit("long.ts", "missing\n\n", "")], TOO_LONG],
  ["does not fit a short file", [edit("half.ts", "missing", lines(90))], []],
  ["grows in two steps", [edit("half.ts", "step(1);", lines(30)), edit("half.ts", "step(59);", lines(30))], TOO_LONG],
  ["grows and then shrinks", [edit("full.ts", "step(1);", "a();\nb();"), edit("full.ts", "step(2);\n", "")], []],
  ["patches a line in", patch("*** Update File: full.ts", "@@", " step(1);", "+"), TOO_LONG],
  [
    "patches in two places, and comes out even",
    patch("*** Update File: full.ts", "@@", " step(1);", "+a();", "", "@@ step(40);", "-step(50);"),
    [],
  ],
  ["patches a line out of a long file", patch("*** Update File: long.ts", "-step(149);", "*** End of File"), []],
  ["moves a file to a lower limit", patch("*** Update File: half.ts", "*** Move to: stores/a.ts"), TOO_LONG],
  ["deletes a long file", patch("*** Delete File: long.ts"), []],
])("judges the result of a call that %s", (_, actions, expected) => {
  expect(rules(actions)).toEqual(expected);
});

it("names the file, its length and its limit", () => {
  expect(judge([{ tool: "Write", filePath: "a.py", content: lines(101) }])).toMatchObject([
    { kind: "block", reason: "a.py would have 101 lines, and the limit is 100." },
  ]);
});

it("does not bind exempt agents", () => {
  const by = (agentType: string) => rules([{ tool: "Write", filePath: "a.ts", content: lines(101), agentType }]);
  expect([by("Explore"), by("pack:Plan"), by("Planner")]).toEqual([[], [], TOO_LONG]);
});

it("is turned on by a limit, and a project's globs come after the preset's", () => {
  expect(write("a.ts", lines(11), configOf({ workflow: { fileSize: { maxLines: 10 } } }))).toEqual(TOO_LONG);
  expect(write("a.ts", lines(500), configOf({ workflow: {} }))).toEqual([]);
  const config = apex({ fileSize: { maxLines: 200, limits: { "old/": "off" } } });
  expect([write("old/stores/a.ts", lines(900), config), write("app/page.tsx", lines(250), config)]).toEqual([[], []]);
});
