// What counts as an escape hatch in TypeScript, Python, Rust and settings, and what only looks like one.
import fc from "fast-check";
import { parseConfig } from "@checkrein/contracts/config";
import { createScratch } from "@checkrein/testkit";
import { afterAll, describe, expect, it } from "vitest";
import { proofRatchet, ratchetContext } from "../src/index.js";
import { changeOf, type Files } from "./projects.js";

const folder = createScratch({ git: "none" });
afterAll(() => {
  folder.remove();
});

function scan(files: Files) {
  const context = ratchetContext(changeOf([], files), {
    root: folder.root,
    env: {},
    scope: "project",
    config: parseConfig(undefined),
  });
  return proofRatchet.scan({ ...context, read: (path) => files[path] });
}

async function categories(path: string, text: string, others: Files = {}) {
  const { found, findings } = await scan({ ...others, [path]: text });
  expect(findings).toEqual([]);
  return found.flatMap(({ file, category }) => (file === path ? category : [])).join(" ");
}

describe("TypeScript", () => {
  it.each([
    ["let a: any;", "ts.any"],
    ["type A = Record<string, any>;", "ts.any"],
    ["function f<T = any>(a: any[]): Promise<any> {}", "ts.any ts.any ts.any"],
    ["const a = b as any as C;", "ts.any"],
    ["const a = b as unknown as C;", "ts.double_cast"],
    ["const a = (b as unknown) as C;", "ts.double_cast"],
    ["const a = <C>(<unknown>b);", "ts.double_cast"],
    ["const a = b as never;", "ts.double_cast"],
    ["const a = b as unknown as never;", "ts.double_cast"],
    ["const a = x! + 1, b = y!.z!;", "ts.non_null ts.non_null ts.non_null"],
    ["let a!: number; class B { c!: string }", "ts.non_null ts.non_null"],
    ["const a = `${b!}`;", "ts.non_null"],
    ["// @ts-nocheck\n// @ts-ignore\nf();", "ts.ts_ignore ts.ts_ignore"],
    ["/** why\n * @ts-ignore */\nf();", "ts.ts_ignore"],
    ["// @TS-NoCheck\n// @TS-IGNORE\nf();", "ts.ts_ignore"],
    ["// @ts-expect-error\nf();", "ts.expect_error"],
    ["// Stryker disable next-line all\nf();", "ts.stryker_disable"],
    ["function ok(a: string): boolean { return true; }", "ts.constant_predicate"],
    ["const isA = (a: unknown): a is A => true;", "ts.constant_predicate"],
    ["class A { ok(a: string): boolean { return false; } }", "ts.constant_predicate"],
    ["declare module 'a' { declare const b: any; }", "ts.any"],

    ["const any = company.any; const a = { any: 1 };", ""],
    ['const a = "x as any", b = `\n: any\n// @ts-ignore`;', ""],
    ["/* let a: any;\n x! */", ""],
    ["if (!a && b !== c && d != e) f(!g);", ""],
    ["const a = b as unknown, c = d as const, e = f as G as H;", ""],
    ["// never use @ts-ignore\n// // @ts-ignore\n// Stryker restore all\nf();", ""],
    ["function on(): boolean { return true; }", ""],
    ["function ok(a: string): boolean { log(a); return true; }", ""],
    ["list.filter((a): boolean => true);", ""],
  ])("%j", async (text, expected) => {
    expect(await categories("a.ts", text)).toBe(expected);
  });

  it("reads only comments in JavaScript, and JSX in both", async () => {
    expect(await categories("a.js", "// @ts-ignore\nconst any = <p>x! as any</p>;")).toBe("ts.ts_ignore");
    expect(await categories("a.tsx", "const a = <p>any! {/* @ts-ignore */}{b!}</p>;")).toBe("ts.ts_ignore ts.non_null");
  });

  it("gives the line and column, also after text that is not ASCII", async () => {
    const { found } = await scan({ "a.ts": '// é😀\nconst a = "😀" as any;' });
    expect(found).toMatchObject([{ line: 2, column: 19, id: "proof:a.ts:ts.any:a" }]);
  });
});

describe("Python", () => {
  it.each([
    ["from typing import Any\nx: Any = 1\ny: dict[str, Any]", "py.any py.any"],
    ["from typing import Any as Anything, cast\nx: Anything = cast(int, y)", "py.any py.cast"],
    ["import typing as t\n@t.no_type_check\ndef f(a: t.Any): ...", "py.no_type_check py.any"],
    ["from typing_extensions import *\nx: Any", "py.any"],
    [
      "# mypy: ignore-errors\n# pyright: basic\nx = 1  # noqa  # type: ignore[assignment]",
      "py.type_ignore py.type_ignore py.type_ignore",
    ],
    ['import typing as t\ndef f(a: "t.Any", b: list["dict[str, t.Any]"]): ...', "py.any py.any"],
    ['from typing import *\na: Literal["Any"] = "Any"\nb: t.Annotated[int, "Any"]', ""],
    ["from typing import Any, cast", ""],
    ["from typing import List\nfrom sqlalchemy import cast\ncast(a)", ""],
    ['from typing import Any, cast\nspell.cast(cast=1)\n"""Any\n# type: ignore"""\n# Any', ""],
    ["# pyright: strict", ""],
  ])("%j", async (text, expected) => {
    expect(await categories("a.py", text)).toBe(expected);
  });
});

describe("Rust", () => {
  it.each([
    ["fn f() { unsafe { g() } }", "rust.unsafe"],
    ["fn f() { todo!() } fn g() { unimplemented!() }", "rust.todo rust.todo"],
    ['fn f() { a.unwrap().expect("b"); panic!("c"); unreachable!() }', "rust.panic rust.panic rust.panic rust.panic"],
    ['fn f() { println!("{}", a.unwrap()); }', "rust.panic"],
    ["fn f() { let _ = g(); }", "rust.let_underscore"],
    ['#![allow(dead_code, clippy::all, reason = "old")]\nfn f() {}', "rust.lint_allow rust.lint_allow"],
    ["#[cfg_attr(windows, allow(unused))] fn f() {}", "rust.lint_allow"],
    ["verus! { #[verifier::external_body] fn f() -> (r: u8) ensures r > 0 { 1 } }", "rust.external_body"],
    ["#[trusted] fn f() {}", "rust.trusted"],
    ["#[kani::proof] fn f() { kani::assume(a > 1); a.unwrap(); }", "rust.assume"],
    ["fn f() { prusti_assume!(a); assume(b); }", "rust.assume rust.assume"],
    [
      '#[cfg_attr(test, mutants::skip)] fn f() {} #[mutants::exclude_re("a")] fn g() {}',
      "rust.mutants_skip rust.mutants_exclude",
    ],
    ["#[cfg(test)] mod tests { fn f() { a.unwrap(); } }\nfn g() { b.unwrap(); }", "rust.panic"],
    ["#[cfg(not(test))] fn f() { a.unwrap(); }", "rust.panic"],

    ["#[tokio::test] async fn f() { a.unwrap(); }", ""],
    ["fn f() { let _ = g()?; let _a = h(); a.unwrap_or(1); p.expect(Token::Comma); m.assume(1); }", ""],
    ["#![forbid(unsafe_code)] #[expect(unused)] fn assume() {}", ""],
    ['/* /* unsafe */ todo!() */ fn f<\'a>() { r#"a.unwrap() " unsafe"#; \'"\'; }', ""],
  ])("%j", async (text, expected) => {
    expect(await categories("src/a.rs", text)).toBe(expected);
  });

  it.each(["tests/a.rs", "benches/a.rs", "build.rs"])("takes %s for test code", async (path) => {
    expect(await categories(path, "fn f() { a.unwrap(); }")).toBe("");
  });

  it.each([
    ["src/helpers.rs", ""],
    ["src/helpers/files/mod.rs", ""],
    ["src/net.rs", "rust.panic"],
    ["src/clock.rs", "rust.panic"],
  ])("follows cfg(test) on a module to its file: %s", async (path, expected) => {
    const others = {
      "src/lib.rs":
        "#[cfg(test)]\npub(crate) mod helpers;\nmod net;\n#[cfg(test)] mod clock; #[cfg(not(test))] mod clock;",
      "src/helpers.rs": "mod files;",
    };
    expect(await categories(path, "fn f() { a.unwrap(); }", others)).toBe(expected);
  });

  it("reads Cargo's lints", async () => {
    const text = '[lints.clippy]\nall = { level = "allow" }\npanic = "deny"\n[workspace.lints.rust]\nunused = "allow"';
    expect(await categories("Cargo.toml", text)).toBe("rust.lint_allow rust.lint_allow");
  });
});

describe("settings", () => {
  const OFF = "flags.types_off";
  const SKIP = "flags.verification_off";
  const OTHERS = {
    "base.json": '{ "compilerOptions": { "strict": true } }',
    "tsconfig.lax.json": '{ "compilerOptions": { "strict": false } }',
    "config/package.json": '{ "name": "@shop/config" }',
    "config/plain.json": "{}",
  };
  it.each([
    ["tsconfig.json", '{ "compilerOptions": { "strict": false } }', OFF],
    ["tsconfig.json", '{ "compilerOptions": { /* "strict": true */ }, }', OFF],
    [
      "tsconfig.json",
      '{ "extends": "./base", "compilerOptions": { "noImplicitAny": false, "noCheck": true } }',
      `${OFF} ${OFF}`,
    ],
    ["tsconfig.json", '{ "extends": "@shop/config/plain.json" }', OFF],
    ["tsconfig.json", '{ "extends": ["./tsconfig.lax.json", "./base.json"] }', ""],
    ["tsconfig.json", '{ "extends": "./tsconfig.lax.json" }', ""],
    ["tsconfig.json", '{ "extends": "@tsconfig/strictest" }', ""],
    ["tsconfig.json", '{ "extends": "./tsconfig.json" }', ""],
    ["tsconfig.json", '{ "files": [], "references": [] }', ""],
    ["mypy.ini", "[mypy]\nstrict = True\n[mypy-old.*]\nignore_errors = True", OFF],
    ["pyproject.toml", '[tool.mypy]\ndisable_error_code = ["a", "b"]\n[tool.other]\nstrict = false', `${OFF} ${OFF}`],
    ["pyrightconfig.json", '{ "typeCheckingMode": "off", "reportUnusedImport": "error" }', OFF],
    ["package.json", '{ "scripts": { "ship": "git push --no-verify" } }', SKIP],
    ["package.json", '{ "scripts": { "build": "tsc --noCheck" } }', SKIP],
    ["Makefile", "ship:\n\taiken check --skip-tests # quick", SKIP],
    ["ci.yml", "steps:\n  - run: echo '#' && deno run --no-check a.ts", SKIP],
    ["a.sh", '# --no-verify\nwget --no-check-certificate a\necho "never use --no-verify"', ""],
    ["settings.json", '{ "deny": ["Bash(git commit --no-verify:*)"] }', ""],
  ])("%s: %j", async (path, text, expected) => {
    expect(await categories(path, text, OTHERS)).toBe(expected);
  });
});

describe("any text", () => {
  const options = { seed: 8, numRuns: 200 };
  const soup = (words: string[]) => fc.array(fc.constantFrom(...words), { maxLength: 40 }).map((all) => all.join(" "));

  it.each([
    [
      "a.rs",
      "fn impl let _ = ; , { } {} () [] # ! #[allow(a)] #[test] .unwrap() unsafe todo!() 'a \" // \n".split(" "),
    ],
    ["a.sh", "--no-verify \" ' # : = echo \n name".split(" ")],
  ])("in %s gives places inside the file, or is named as unchecked", (path, words) =>
    fc.assert(
      fc.asyncProperty(soup(words), async (text) => {
        const { found, findings = [] } = await scan({ [path]: text });
        if (findings.length > 0) expect(found).toEqual([]);
        for (const { line = 0, column = 0 } of found) expect(text.split("\n")[line - 1]?.[column - 1]).toMatch(/\S/);
      }),
      options,
    ),
  );

  it("finds each hatch of a Rust function once, whatever stands between them", () => {
    const pieces = {
      "a.unwrap();": 1,
      "if a { unsafe { b } } else { todo!() }": 2,
      "match a { A => panic!(), B => { let _ = c; } }": 2,
      "#[test] fn t() { a.unwrap(); }": 0,
      "/* a.unwrap() */": 0,
      '"unsafe {";': 0,
      "let b: Map<A, B> = S { a, b };": 0,
    };
    return fc.assert(
      fc.asyncProperty(fc.array(fc.constantFrom(...Object.entries(pieces))), async (chosen) => {
        const { found } = await scan({ "a.rs": `fn f() {\n${chosen.map(([text]) => text).join("\n")}\n}` });
        expect(found).toHaveLength(chosen.reduce((sum, [, amount]) => sum + amount, 0));
      }),
      options,
    );
  });
});
