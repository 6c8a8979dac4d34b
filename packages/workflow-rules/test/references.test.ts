import path from "node:path";
import { createScratch } from "@checkrein/testkit";
import { expect, it, onTestFinished } from "vitest";
import { loadRefs, parseFrontmatter, routeReferences, scoreReferences, type RefMeta } from "../src/index.js";

const ref = (name: string, fields: Partial<RefMeta>): RefMeta => ({
  name,
  description: "",
  keywords: "",
  priority: "",
  related: "",
  appliesTo: "",
  triggerOnEdit: "",
  level: "",
  filePath: `/skills/solid/references/${name}.md`,
  ...fields,
});
const namesOf = (refs: { meta: RefMeta }[] = []) => refs.map(({ meta }) => meta.name);

it.each([
  "---\nkeywords: a, b\n---\n",
  "\uFEFF---\r\nkeywords: 'a, b'\r\n---\r\nText",
  '---\nkeywords: ["a", b] # why\n---',
  '---\nkeywords:\n  - a\n  - "b"\n---\n',
])("reads the front matter of %j", (markdown) => {
  expect(parseFrontmatter(markdown)).toEqual({ keywords: "a, b" });
});

it("finds no front matter in a rule further down", () => {
  expect(parseFrontmatter("# Title\n---\nlevel: x\n---\n")).toEqual({});
});

it("loads a list of folders, in every spelling of a key", async () => {
  const project = createScratch({
    files: {
      "one/a.md": "---\napplies-to: '*.ts'\ntrigger_on_edit: hooks/\n---\n",
      "two/deep/b.md": "---\nname: Bee\nappliesTo: '*.go'\n---\n",
      "two/c.txt": "",
    },
  });
  onTestFinished(project.remove);
  const dirs = ["one", "missing", "two"].map((name) => path.join(project.root, name));
  expect(await loadRefs(dirs.join(path.delimiter))).toMatchObject([
    { name: "a", appliesTo: "*.ts", triggerOnEdit: "hooks/", level: "" },
    { name: "Bee", appliesTo: "*.go" },
  ]);
});

it("scores 10 for a glob, 5 for a path fragment and 1 for each keyword", () => {
  const refs = [
    ref("words", { keywords: "useState, cart, absent" }),
    ref("none", { appliesTo: "*.ts, lib/**", triggerOnEdit: "stores/" }),
    ref("all", { appliesTo: "*.go, src/**/*.{ts,tsx}", triggerOnEdit: "hooks/", keywords: "cart" }),
  ];
  const scored = scoreReferences(refs, "/project/src/hooks/cart.tsx", "useState()");
  expect(scored.map(({ meta, score }) => [meta.name, score])).toEqual([
    ["all", 16],
    ["words", 2],
  ]);
});

it("requires two and suggests two, making room for a principle and a template", () => {
  const refs = [
    ...["a", "b", "c", "d"].map((name) => ref(name, { appliesTo: "*.ts" })),
    ref("template", { keywords: "x", level: "template" }),
    ref("principle", { keywords: "x, y", level: "principle" }),
  ];
  const route = routeReferences(refs, "a.ts", "x y");
  expect([namesOf(route?.required), namesOf(route?.optional)]).toEqual([
    ["a", "b"],
    ["principle", "template"],
  ]);
  expect(route?.skillPath).toBe(path.normalize("/skills/solid/SKILL.md"));
  expect(namesOf(routeReferences(refs, "a.ts", "")?.optional)).toEqual(["c", "d"]);
  expect(routeReferences(refs, "a.go", "")).toBeNull();
});
