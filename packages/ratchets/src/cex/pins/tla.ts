import { quoteForShell } from "@checkrein/workspace";
import { spells, type Token } from "../../lexer/index.js";
import { ASSUMPTIONS, tlaUnits, type Unit } from "../../proof/languages/tla/syntax.js";
import type { PinLanguage, PinTest } from "./language.js";
import { readBody, type Binding } from "./token-body.js";

const OWN_WORD = /^(LET|IN|IF|THEN|ELSE|CASE|OTHER|TRUE|FALSE)$/;

/** A pin is an operator, which is checked as an invariant. */
export const tlaPins: PinLanguage = {
  name: "TLA+",
  files: /\.tla$/,
  comment: "\\*",
  skeleton: (name, body) => `${name} ==\n  ${body}`,
  testsNamed: (name, { text }) =>
    tlaUnits(text)
      ?.filter((unit) => unit.name === name)
      .map(testOf),
  command: ({ file, testName }) => ({
    run: `apalache-mc check --inv=${quoteForShell(testName)} ${quoteForShell(file)}`,
    folder: ".",
  }),
  graft(earlier, { text }, { start, end }) {
    const at = Array.from(earlier.matchAll(/^={4,}/gm)).at(-1)?.index ?? earlier.length;
    return `${earlier.slice(0, at)}\n${text.slice(start, end)}\n${earlier.slice(at)}`;
  },
  failedInTest: (output) => /\binvariant\b.*\bviolated\b/i.test(output),
};

function testOf({ tokens }: Unit): PinTest {
  const body = tokens.slice(tokens.findIndex(({ text }) => text === "==") + 1);
  const assumption = tokens.find(({ text }) => ASSUMPTIONS.has(text));
  return {
    ...readBody(body, bindingsIn(body), (word) => OWN_WORD.test(word)),
    start: tokens[0]?.start ?? 0,
    end: tokens.at(-1)?.end ?? 0,
    fault: assumption && `has \`${assumption.text}\`, so it is taken on trust`,
  };
}

/** The definitions of a `LET`, but for one that holds another `LET`. */
function bindingsIn(body: Token[]): Binding[] {
  return body.flatMap(({ text }, from): Binding[] => {
    if (!spells(body, from + 1, "==")) return [];
    const to = body.findIndex(
      (token, at) => at > from + 1 && (/^(IN|LET)$/.test(token.text) || spells(body, at + 1, "==")),
    );
    return to < 0 || spells(body, to, "LET") ? [] : [{ names: [text], from, to }];
  });
}
