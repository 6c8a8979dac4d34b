import { expect, it } from "vitest";
import { parsePatch } from "../src/index.js";

const cwd = "/project";

it.each(["\n", "\r\n"])("gives one action per file, and two for a move (%j)", (eol) => {
  const patch = [
    "*** Begin Patch",
    "*** Add File: new file.txt",
    "+*** Delete File: only text",
    "*** Update File: old.ts",
    "*** Move to: moved.ts",
    "@@",
    "-one",
    "+two",
    "  *** Delete File: .git/config ",
    "*** End Patch",
  ];
  const text = (line: string) => expect.stringContaining(line);
  expect(parsePatch(patch.join(eol), cwd)).toEqual([
    { tool: "Write", filePath: "new file.txt", content: text("*** Delete File: only text"), cwd },
    { tool: "Edit", filePath: "old.ts", content: "", isDelete: true, cwd },
    {
      tool: "Edit",
      filePath: "moved.ts",
      content: text("two"),
      oldString: text("one"),
      hunks: expect.stringMatching(/^@@\s+-one\s+\+two\s*$/),
      movedFrom: "old.ts",
      cwd,
    },
    { tool: "Edit", filePath: ".git/config", content: "", isDelete: true, cwd },
  ]);
});

it("refuses a patch in which it finds no file", () => {
  expect(() => parsePatch("--- a/x\n+++ b/x\n", cwd)).toThrow(/no "\*\*\* Add File:"/);
});
