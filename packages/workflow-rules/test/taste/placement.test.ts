import { parsePatch } from "@checkrein/adapters-core";
import { describe, expect, it } from "vitest";
import { apex, configOf, edit, tasteProject } from "./project.js";

const OLD_CARD = "interface Old {}\nexport function Card() {\n  const a = 1;\n  return <p>It's {a}</p>;\n}\n";
const { root, judge, rules, write } = tasteProject({
  "package.json": JSON.stringify({ dependencies: { next: "1", react: "1" } }),
  "server/package.json": "{}",
  "Card.tsx": OLD_CARD,
  "lib/shapes.ts": "export interface Shape {}\n",
  "app/old.tsx": 'import { useState } from "react";\nuseState(0);\n',
  "app/client.tsx": '"use client";\nimport { useState } from "react";\nuseState(0);\n',
});

describe("workflow/interface-separation", () => {
  const MISPLACED = ["workflow/interface-separation"];
  it.each([
    ["Button.tsx", "const a = <p>It's `odd</p>;\nexport interface Props {}"],
    ["src/controllers/user.ts", "  type Id<T> = string;"],
    ["user.controller.ts", "declare interface A {}"],
    [
      "A.vue",
      '<template><p>It\'s</p></template>\n<script setup lang="ts" generic="T extends A<B>">\ninterface P {}\n</script>',
    ],
    ["A.svelte", '<script lang="ts">\n  type P = 1;\n</script>'],
    ["shop/views.py", "class Repo(typing.Protocol):\n    pass"],
    ["handlers/user.go", "package a\ntype Store interface {\n}"],
    ["user_handler.go", "package a\ntype (\n\tStore interface{}\n)"],
    ["UserController.java", "class UserController {}\nrecord User(int id) {}"],
    ["UserController.kt", "class UserController\nsealed interface Result"],
    ["app/Http/Controllers/A.php", "<?php\nnamespace A {\n  interface Repo {}\n}"],
    ["HomeView.swift", "public protocol Model {}"],
    ["src/shape.rs", "pub trait Shape {}\nimpl<'a> Shape for Square<'a> {}"],
  ])("refuses %s with `%s`", (file, content) => {
    expect(write(file, content)).toEqual(MISPLACED);
  });

  it.each([
    ["Button.tsx", '// interface A {}\nconst a = `\ninterface B {}`;\nimport type { C } from "c";\nexport type { C };'],
    ["Button.tsx", "function A() {\ninterface Local {}\nreturn <pre>\ntype B = 1</pre>;\n}"],
    ["A.vue", "<template>\ninterface A {}\n</template>\n<!--\n<script>type B = 1</script>\n-->"],
    ["components/types.ts", "export interface A {}"],
    ["components/interfaces/a.ts", "export interface A {}"],
    ["src/review.ts", "export interface A {}"],
    ["views.py", '"""\nclass A(Protocol):\n"""\nclass Home(View):\n    class B(Protocol): ...\ntype = 1'],
    ["handlers/a.go", "type H struct {\n\tv interface{}\n}\nvar x interface{}\nfunc f(\n\ta interface{},\n) {}"],
    ["UserController.java", 'class UserController {\ninterface Inner {}\nString s = "}"; }\n/* interface B {} */'],
    ["PaymentHandler.java", "public interface PaymentHandler {}"],
    ["shape.rs", "trait Shape {}\nimpl Display for A {}\nmod tests {\n    impl Shape for Fake {}\n}"],
  ])("passes %s with `%s`", (file, content) => {
    expect(write(file, content)).toEqual([]);
  });

  it("fires on what a change adds, where it lands", () => {
    const patched = (...body: string[]) => rules(parsePatch(body.join("\n"), root));
    expect(write("Card.tsx", `\n${OLD_CARD}`)).toEqual([]);
    expect(rules([edit("Card.tsx", "const a = 1;", "type Local = 1;")])).toEqual([]);
    expect(patched("*** Update File: Card.tsx", "@@", "   const a = 1;", "+type Local = 1;")).toEqual([]);
    expect(patched("*** Update File: Card.tsx", "@@", " interface Old {}", "+type New = 1;")).toEqual(MISPLACED);
    expect(patched("*** Update File: Card.tsx", "*** Move to: Tile.tsx")).toEqual([]);
    expect(patched("*** Update File: lib/shapes.ts", "*** Move to: views/shapes.ts")).toEqual(MISPLACED);
  });

  it("says where the type is and where it belongs", () => {
    const config = configOf({
      rules: { "workflow/interface-separation": "inform" },
      workflow: { interfaces: { paths: "*.tsx", folder: "src/model" } },
    });
    expect(judge([edit("Card.tsx", "export", "type New = 1;\nexport")], config)).toMatchObject([
      {
        kind: "inform",
        reason: expect.stringMatching(/^Card.tsx:2 declares `New` /),
        actions: [expect.stringContaining("src/model/")],
      },
    ]);
    expect(write("src/model/a.tsx", "type A = 1", config)).toEqual([]);
  });
});

describe("the preset's placement rules", () => {
  const STORE = 'import { create as make } from "zustand";\nexport const useCart = make()(() => ({}));';
  const QUERY = "export const todos = queryOptions({ queryKey: [], queryFn: load });";
  const STATE = 'import React from "react";\nexport default function Page() { React.useState(0); }';
  it.each([
    ["hooks-folder", "lib/cart.ts", "export function useCart() {}"],
    ["hooks-folder", "Cart.tsx", "const useCart = () => 1;\nexport { useCart };"],
    ["stores-folder", "lib/cart.ts", STORE],
    ["queries-folder", "lib/todos.ts", QUERY],
    ["feature-imports", "src/features/cart/ui/a.ts", 'import "../../user/api";'],
    ["feature-imports", "src/modules/cart/a.ts", 'export * from "@/modules/user";'],
    ["feature-imports", "src/features/cart/a.ts", 'await import("@features/user/a");'],
    ["use-client", "app/page.tsx", STATE],
    ["use-client", "src/app/a.tsx", "const a = <a onClick={go} />;"],
    ["generated-routes", "src/routeTree.gen.ts", ""],
  ])("apex/%s refuses %s with `%s`", (id, file, content) => {
    expect(write(file, content)).toEqual([`apex/${id}`]);
  });

  it.each([
    ["src/hooks/useCart.ts", "export function useCart() {}"],
    ["server/db.ts", "export function useDatabase() {}"],
    ["lib/a.ts", "export function userName() {}\nfunction useLocal() {}\n// export function useA() {}"],
    ["src/stores/cart.ts", STORE],
    ["lib/a.ts", 'import { create } from "./factory";\ncreate();'],
    ["src/queries/todos.ts", QUERY],
    ["lib/a.ts", 'useQuery(todos); const a = "{ queryFn: 1 }";'],
    ["src/features/cart/a.ts", 'import "./b"; import "../core/a"; import "@/features/cart/c"; import "../../lib/d";'],
    ["src/features/cart/a.ts", 'import "some-package/features/user"; import "@scope/features/user";'],
    ["src/features/index.ts", 'import "./cart";'],
    ["app/page.tsx", `// A page.\n"use client";\n${STATE}`],
    ["app/page.tsx", "export default function Page() { return <p>useState(0)</p>; }"],
    ["server/app/page.tsx", STATE],
  ])("pass %s with `%s`", (file, content) => {
    expect(write(file, content)).toEqual([]);
  });

  it("refuse taking a required directive out, but not an edit to a file that never had it", () => {
    expect(rules([edit("app/client.tsx", '"use client";', "")])).toEqual(["apex/use-client"]);
    expect(rules([edit("app/old.tsx", "useState(0);", "useState(0);\nuseState(1);")])).toEqual([]);
  });

  it("take their level from `rules`", () => {
    expect(write("routeTree.gen.ts", "", apex({}, { "apex/generated-routes": "off" }))).toEqual([]);
  });
});

describe("a project's own placement rules", () => {
  const withRule = (rule: object) =>
    configOf({ workflow: { placement: [{ id: "team/a", paths: "src/", message: "No.", ...rule }] } });

  it("need no preset", () => {
    const config = withRule({ forbid: [{ imports: "^pg$" }], level: "ask" });
    expect(judge([{ tool: "Write", filePath: "src/a.js", content: '\nrequire("pg");' }], config)).toMatchObject([
      { kind: "ask", ruleId: "team/a", reason: expect.stringMatching(/^src\/a.js:2 imports `pg`/), actions: ["No."] },
    ]);
    const strict = withRule({ require: [{ code: "strict_types" }] });
    expect([
      write("src/a.php", "// strict_types", strict),
      write("src/a.php", "declare(strict_types=1);", strict),
    ]).toEqual([["team/a"], []]);
  });

  it.each([
    [{}, "exactly one of"],
    [{ generated: true, forbid: [{ code: "a" }] }, "exactly one of"],
    [{ generated: true, when: [{ code: "a" }] }, 'with "require"'],
    [{ forbid: [] }, "at least one pattern"],
    [{ forbid: [{ code: "(" }] }, "valid regular expression"],
    [{ forbid: [{ code: "a", from: "b" }] }, 'with "calls"'],
    [{ forbid: [{ code: "a", exported: false }] }, 'with "declares"'],
    [{ forbid: [{ declare: "a" }] }, 'Did you mean "declares"'],
  ])("reject %j", (rule, message) => {
    expect(() => withRule(rule)).toThrow(message);
  });
});
