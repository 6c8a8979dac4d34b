import { expect, it } from "vitest";
import { readSource } from "../src/index.js";

it.each([
  ["shell", "cat <<-'EOF' | x\nhidden EOF\n\tEOF\nshown\ncat <<EOF\nhidden\nEOF\nlast", "cat shown cat last"],
  ["ruby", 'list <<NAME\nshown "hidden"', "list <<NAME shown"],
  ["shell", 'echo \\"shown\\" "hidden"', 'echo \\"shown\\"'],
  ["lean", "shown /- hidden", "shown"],
] as const)("tells code from text in %s: %j", (language, text, code) => {
  expect(readSource(text, language).code.replace(/\s+/g, " ").trim()).toBe(code);
});
