// One small project in each language, and changes to it built in memory.
import type { Change, ChangedFile, FileRole, Inspector, TreeReader } from "@checkrein/contracts";
import { parseConfig } from "@checkrein/contracts/config";

export type Files = Record<string, string>;
export type Step = (files: Files) => Files;

export const JS = { code: "src/price.js", test: "test/price.test.js" };
export const PY = { code: "shop/price.py", test: "tests/test_price.py" };
export const GO = { code: "price.go", test: "price_test.go" };
export const RS = { code: "src/lib.rs", test: "src/lib.rs" };

export const PROJECT: Files = {
  "package.json": `{ "name": "shop", "scripts": { "test": "vitest run", "clean": "rm -r out" } }`,
  Makefile: "test:\n\tpytest\n\tgo test ./...\n\tcargo test\n",
  "Cargo.toml": `[package]\nname = "shop"\n`,
  "tests/__init__.py": "",
  "tests/helpers.py": "def sample():\n    return 3\n",
  [JS.code]: `export function total(price, count) {
  return price * count;
}
`,
  [JS.test]: `import { describe, expect, it, vi } from "vitest";
import { total } from "../src/price.js";

describe("total", () => {
  it("small", () => {
    expect(total(5, 3)).toBe(15);
  });
  it("bulk", () => {
    expect(total(40, 11)).toBe(440);
    expect(total(70, 12)).toBe(756);
  });
});
`,
  [PY.code]: `def total(price, count):
    return price * count
`,
  [PY.test]: `import unittest

import pytest
from shop import price
from shop.price import total


class TotalTest(unittest.TestCase):
    def test_small(self):
        self.assertEqual(total(5, 3), 15)

    def test_bulk(self):
        self.assertEqual(total(40, 11), 440)
        self.assertEqual(total(70, 12), 756)
`,
  [GO.code]: `package shop

func Total(price, count int) int {
	return price * count
}
`,
  [GO.test]: `package shop

import "testing"

func TestSmall(t *testing.T) {
	if Total(5, 3) != 15 { t.Fatal("small") }
}

func TestBulk(t *testing.T) {
	if Total(40, 11) != 440 { t.Fatal("eleven") }
	if Total(70, 12) != 756 { t.Fatal("twelve") }
}
`,
  [RS.code]: `pub fn total(price: u32, count: u32) -> u32 {
    price * count
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn small() {
        assert_eq!(total(5, 3), 15);
    }

    #[test]
    fn bulk() {
        assert_eq!(total(40, 11), 440);
        assert_eq!(total(70, 12), 756);
    }
}
`,
};

export function edit(path: string, old: string | RegExp, text: string): Step {
  return (files) => {
    const edited = files[path]?.replace(old, text);
    if (edited === undefined || edited === files[path]) throw new Error(`${path} does not hold ${String(old)}`);
    return { ...files, [path]: edited };
  };
}

export function write(path: string, text: string): Step {
  return (files) => ({ ...files, [path]: text });
}

export function append(path: string, text: string): Step {
  return (files) => ({ ...files, [path]: (files[path] ?? "") + text });
}

export function remove(path: string): Step {
  return (files) => Object.fromEntries(Object.entries(files).filter(([name]) => name !== path));
}

export function move(from: string, to: string): Step {
  return (files) => ({ ...remove(from)(files), [to]: files[from] ?? "" });
}

export function apply(steps: Step[], files = PROJECT): Files {
  return steps.reduce((current, step) => step(current), files);
}

function roleOf(path: string): FileRole {
  if (/conftest\.py$|\.config\.[jt]s$|pytest\.ini$/.test(path)) return "test-config";
  return /(^|\/)tests?(\/|\.rs)|[._](test|spec)\.\w+$/.test(path) ? "test" : "code";
}

function readerOf(files: Files): TreeReader {
  const paths = Object.keys(files);
  return {
    id: "memory",
    list: () => Promise.resolve(paths),
    search: (text) => Promise.resolve(paths.filter((path) => files[path]?.includes(text))),
    read: (path) => Promise.resolve(files[path]),
  };
}

export function changeOf(steps: Step[], base = PROJECT): Change {
  const current = apply(steps, base);
  const files = Object.keys({ ...base, ...current })
    .filter((path) => base[path] !== current[path])
    .map((path): ChangedFile => {
      const [before, after] = [base[path], current[path]];
      const kind = before === undefined ? "added" : after === undefined ? "deleted" : "modified";
      return { path, kind, role: roleOf(path), before, after };
    });
  return { base: readerOf(base), current: readerOf(current), files, roleOf };
}

/** Each finding as `<status> <category>`, without repeats. */
export async function verdicts(inspector: Inspector, change: Change, strict = false): Promise<string[]> {
  const findings = await inspector.inspect(change, { config: { ...parseConfig(undefined), strict } });
  return [...new Set(findings.map(({ status, category }) => `${status} ${category}`))];
}
