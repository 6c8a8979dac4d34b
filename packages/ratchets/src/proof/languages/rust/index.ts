// Rust's ways around its compiler and its provers: Verus, Prusti, Creusot and Kani.
import { RUST, closingOf, inside, isBalanced, lex, render, spells, splitAtLevel } from "../../../lexer/index.js";
import type { Token } from "../../../lexer/index.js";
import { toml } from "../../../settings/entries.js";
import type { Span } from "../../../syntax.js";
import type { Hatch, HatchLanguage } from "../language.js";
import { withoutName } from "../shape.js";
import { spanOfKey } from "../switches.js";
import { TEST_FILE, isTestModule } from "./modules.js";
import { statementsOf, type Statement } from "./statements.js";

const HIDES_FROM_MUTANTS = {
  version: 1,
  harm: "It hides code from mutation testing.",
  fix: "Remove it, and add a test that kills the mutants.",
};

export const rust: HatchLanguage = {
  files: /\.rs$|(^|\/)Cargo\.toml$/,
  promptsArming: ({ path }) => path.endsWith(".rs"),
  categories: {
    "rust.external_body": {
      version: 1,
      harm: "The verifier does not look at this code.",
      fix: "Remove it, and prove the code.",
    },
    "rust.trusted": {
      version: 1,
      harm: "Its contract is believed, not proved.",
      fix: "Remove it, and prove the contract.",
    },
    "rust.assume": {
      version: 1,
      harm: "The proof skips every case where this is false.",
      fix: "Prove it, or cover those cases.",
    },
    "rust.mutants_skip": HIDES_FROM_MUTANTS,
    "rust.mutants_exclude": HIDES_FROM_MUTANTS,
    "rust.unsafe": { version: 1, harm: "The compiler no longer rules out memory faults here.", fix: "Use a safe API." },
    "rust.todo": { version: 1, harm: "It compiles as any type, and panics when it runs.", fix: "Write the code." },
    "rust.panic": {
      version: 1,
      harm: "It turns a case into a crash.",
      fix: "Handle the case, or pass the error on with `?`.",
    },
    "rust.let_underscore": {
      version: 1,
      harm: "It drops a result unseen.",
      fix: "Handle the result, or pass it on with `?`.",
    },
    "rust.lint_allow": {
      version: 1,
      harm: "The lint is off here, for later code too.",
      fix: "Fix what it reports, or use `#[expect]`.",
    },
  },
  async hatches({ path, text }, tree) {
    if (!path.endsWith(".rs")) return inManifest(text);
    const hatches = inSource(text, TEST_FILE.test(path));
    // Other files are read only where the answer matters.
    return hatches?.length && (await isTestModule(path, tree)) ? inSource(text, true) : hatches;
  },
};

type Found = Span & Pick<Hatch, "category" | "part" | "label">;

function inSource(text: string, isTestFile: boolean): Hatch[] | undefined {
  const tokens = lex(text, RUST);
  if (!tokens || !isBalanced(tokens)) return undefined;
  const owners = statementsOf(tokens, isTestFile);
  const hatches: Hatch[] = [];
  for (let index = 0; index < tokens.length; index++) {
    const statement = owners[index];
    if (!statement) continue;
    const opening = spells(tokens, index, "#", "[")
      ? index + 1
      : spells(tokens, index, "#", "!", "[")
        ? index + 2
        : undefined;
    const found =
      opening === undefined ? inCode(tokens, index, statement) : inAttribute(inside(tokens, opening), statement);
    if (opening !== undefined) index = closingOf(tokens, opening);
    if (found.length === 0) continue;
    const own = tokens.slice(statement.from, statement.to);
    const shape =
      statement.name === undefined
        ? undefined
        : withoutName(
            own.flatMap(({ text }) => (text === "," ? [] : text)),
            statement.name,
          ).join(" ");
    hatches.push(...found.map((each) => ({ ...each, scope: statement.scope.join("."), tokens: render(own), shape })));
  }
  return hatches;
}

function inCode(tokens: readonly Token[], index: number, { isTest, to }: Statement): Found[] {
  const [previous, word, next, argument] = [-1, 0, 1, 2].map((step) => tokens[index + step]);
  if (word?.kind !== "word") return [];
  const hit = (category: string, end = word.end): Found[] => {
    const part = render(tokens.slice(Math.max(0, index - 4), index).filter(({ text }) => text !== ","));
    return [{ category, start: word.start, end, part }];
  };
  const isMacro = next?.text === "!" && /^[([{]$/.test(argument?.text ?? "");
  const isMethod = previous?.text === "." && next?.text === "(";
  const isCall = isMacro || (next?.text === "(" && !isMethod && previous?.text !== "fn");

  if (isCall && /^(prusti_)?assume$/.test(word.text)) return hit("rust.assume");
  if (isTest) return [];
  if (word.text === "unsafe") return hit("rust.unsafe");
  if (isMacro && /^(todo|unimplemented)$/.test(word.text)) return hit("rust.todo", next.end);
  if (isMacro && /^(panic|unreachable)$/.test(word.text)) return hit("rust.panic", next.end);
  // A parser's own `expect(Token::Comma)` takes no message.
  const hasMessage = argument?.text.endsWith('"') === true || spells(tokens, index + 2, "&", "format");
  if (isMethod && (word.text === "unwrap" ? argument?.text === ")" : word.text === "expect" && hasMessage))
    return hit("rust.panic");
  const isDiscard = word.text === "let" && next?.text === "_" && /^[=:]$/.test(argument?.text ?? "");
  return isDiscard && !tokens.slice(index, to).some(({ text }) => text === "?")
    ? hit("rust.let_underscore", next.end)
    : [];
}

function inAttribute(attribute: Token[], statement: Statement): Found[] {
  const [first, last] = [attribute[0], attribute.at(-1)];
  if (!first || !last) return [];
  const parts = first.text === "cfg_attr" || first.text === "allow" ? splitAtLevel(inside(attribute, 1), ",") : [];
  if (first.text === "cfg_attr") {
    const isTest = statement.isTest || spells(attribute, 2, "test", ",");
    return parts.slice(1).flatMap((inner) => inAttribute(inner, { ...statement, isTest }));
  }
  if (first.text === "allow") {
    return parts.flatMap((lint): Found[] => {
      const part = lint.map(({ text }) => text).join("");
      const span = { start: lint[0]?.start ?? 0, end: lint.at(-1)?.end ?? 0 };
      return statement.isTest || part.startsWith("reason=")
        ? []
        : [{ category: "rust.lint_allow", ...span, part, label: `\`${part}\` is allowed` }];
    });
  }
  const text = attribute.map((token) => token.text).join("");
  const category = ATTRIBUTES.find(([pattern]) => pattern.test(text))?.[1];
  return category ? [{ category, start: first.start, end: last.end }] : [];
}

const ATTRIBUTES: [RegExp, string][] = [
  [/^verifier(::|\()external(_body)?\)?$/, "rust.external_body"],
  [/^(\w+::)*trusted$/, "rust.trusted"],
  [/^mutants::skip$/, "rust.mutants_skip"],
  [/^mutants::exclude_re\b/, "rust.mutants_exclude"],
];

async function inManifest(text: string): Promise<Hatch[] | undefined> {
  const entries = await toml(text);
  const crate = entries?.find(({ key }) => key === "package/name")?.value ?? "";
  return entries?.flatMap(({ key, value }) => {
    const [, tool, lint] = /^(?:workspace\/)?lints\/([^/]+)\/([^/]+)(?:\/level)?$/.exec(key) ?? [];
    if (!tool || !lint || value !== "allow") return [];
    const scope = `${tool}.${lint}`;
    return {
      category: "rust.lint_allow",
      scope,
      tokens: `${crate} ${scope}`,
      label: `\`${lint}\` is allowed`,
      ...spanOfKey(text, lint),
    };
  });
}
