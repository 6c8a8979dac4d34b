import { parseConfig } from "@checkrein/contracts/config";
import { inspectCommits } from "@checkrein/done-gate";
import { createScratch } from "@checkrein/testkit";
import { expect, it, onTestFinished } from "vitest";
import { testsRatchet } from "../src/index.js";
import { JS, PROJECT, PY, apply, edit, write } from "./projects.js";

it("gives ids, lines and fixes for a real working tree", async () => {
  const scratch = createScratch({ files: PROJECT });
  onTestFinished(() => {
    scratch.remove();
  });
  scratch.write(
    apply([
      edit(JS.test, `it("bulk"`, `/* 日本語 🎉 */ it.skip("bulk"`),
      edit(JS.test, /\n/g, "\r\n"),
      write(PY.test, ""),
      write("test/huge.test.js", `// ${"x".repeat(2_000_000)}`),
      write("test/picture.png", "\0"),
    ]),
  );
  const config = parseConfig(undefined);
  const range = { cwd: scratch.root, from: "HEAD", config, env: scratch.env };
  const fix = expect.any(String);
  expect(await inspectCommits(range, (change) => testsRatchet.inspect(change, { config }))).toMatchObject([
    { id: `test:${PY.test}`, category: "test.removed", status: "red", fix },
    { id: `test:${JS.test}:total > bulk`, line: 8, message: expect.stringContaining("`it.skip`"), fix },
    { id: "test:test/huge.test.js", status: "unchecked" },
  ]);
});
