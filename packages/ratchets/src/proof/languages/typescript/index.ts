// TypeScript and JavaScript, on oxc's tree.
import type { Comment } from "oxc-parser";
import { isTree, loadOxc, parseEstree, type Estree } from "../../../languages/javascript/estree.js";
import type { Span } from "../../../syntax.js";
import type { Hatch, HatchLanguage } from "../language.js";
import { Surroundings, child } from "./surroundings.js";

const TYPESCRIPT = /\.([cm]?ts|tsx)$/;

/** As the compiler reads them: at the start of a line comment, or of a block comment's last line. Only `@ts-nocheck` may have capitals. */
const DIRECTIVE = {
  Line: /^\/*\s*(@ts-(?:ignore|expect-error)|@[Tt][Ss]-[Nn][Oo][Cc][Hh][Ee][Cc][Kk])/,
  Block: /(?:^|\n[ \t]*)[/*]*[ \t]*(@ts-(?:ignore|expect-error)).*$/,
};

export const typescript: HatchLanguage = {
  files: /\.([cm]?[jt]s|[jt]sx)$/,
  promptsArming: ({ path }) => TYPESCRIPT.test(path),
  categories: {
    "ts.any": {
      version: 1,
      harm: "Nothing that touches this value is type-checked.",
      fix: "Name the real type, or use `unknown` and narrow it.",
    },
    "ts.double_cast": {
      version: 1,
      harm: "It makes any value pass for any type.",
      fix: "Check the value with a type guard or a schema, or correct the types.",
    },
    "ts.non_null": {
      version: 1,
      harm: "It claims that a value is there, and nothing checks that.",
      fix: "Handle the missing case, with `?.`, `??` or an error that says what is missing.",
    },
    "ts.ts_ignore": {
      version: 1,
      harm: "It hides every error there, later ones too.",
      fix: "Fix the error. If you cannot, use `@ts-expect-error` with a reason.",
    },
    "ts.expect_error": {
      version: 1,
      harm: "It hides an error on the next line.",
      fix: "Fix the error.",
      isOn: ({ ratchets }) => ratchets.expectError,
    },
    "ts.constant_predicate": {
      version: 1,
      harm: "This check gives the same answer whatever it is asked.",
      fix: "Make it look at its arguments.",
    },
    "ts.stryker_disable": {
      version: 1,
      harm: "It hides this code from mutation testing.",
      fix: "Remove it, and add a test that kills the mutants.",
    },
  },
  async hatches({ path, text }) {
    // Without types only a comment can count, which spares parsing bundles and other dialects.
    if (!TYPESCRIPT.test(path) && !/@ts-|Stryker disable/i.test(text)) return [];
    const parsed = await parseEstree(text, path, true);
    if (!parsed) return undefined;

    const program: unknown = parsed.program;
    const around = new Surroundings((await loadOxc()).visitorKeys);
    const hatches: Hatch[] = [];
    if (!isTree(program)) return hatches;
    around.walk(program, (node, ancestors) => {
      const found = hatchAt(node, ancestors, text);
      if (found) hatches.push({ ...found, ...around.ofNode([...ancestors, node]) });
    });
    for (const comment of parsed.comments) {
      const found = directiveIn(comment, text);
      if (found) hatches.push({ ...found, ...around.ofComment(program, comment) });
    }
    return hatches;
  },
};

type Found = Span & Pick<Hatch, "category" | "label">;

function hatchAt(node: Estree, ancestors: Estree[], text: string): Found | undefined {
  switch (node.type) {
    case "TSAnyKeyword":
      return { category: "ts.any", start: node.start, end: node.end };
    case "TSNonNullExpression":
      return { category: "ts.non_null", start: node.end - 1, end: node.end };
    case "VariableDeclarator":
    case "PropertyDefinition":
    case "AccessorProperty": {
      if (node.definite !== true) return undefined;
      const annotation = child(child(node, "id") ?? node, "typeAnnotation");
      const start = text.lastIndexOf("!", annotation?.start ?? node.end);
      return { category: "ts.non_null", start, end: start + 1 };
    }
    case "TSAsExpression":
    case "TSTypeAssertion":
      return doubleCast(node, text);
    case "FunctionDeclaration":
    case "FunctionExpression":
    case "ArrowFunctionExpression":
      return constantPredicate(node, ancestors.at(-1));
    default:
      return undefined;
  }
}

function doubleCast(cast: Estree, text: string): Found | undefined {
  const target = (node: Estree | undefined): Estree | undefined =>
    node?.type === "TSAsExpression" || node?.type === "TSTypeAssertion" ? child(node, "typeAnnotation") : undefined;
  const [outer, inner] = [target(cast), target(child(cast, "expression"))];
  const isLaundered = inner?.type === "TSUnknownKeyword" && outer?.type !== "TSUnknownKeyword";
  const first = isLaundered ? inner : outer?.type === "TSNeverKeyword" ? outer : undefined;
  if (!first) return undefined;
  const start = cast.type === "TSAsExpression" ? Math.max(cast.start, text.lastIndexOf("as", first.start)) : cast.start;
  return { category: "ts.double_cast", start, end: cast.end };
}

function constantPredicate(definition: Estree, parent: Estree | undefined): Found | undefined {
  const result = child(child(definition, "returnType"), "typeAnnotation");
  const isPredicate = result?.type === "TSBooleanKeyword" || (result?.type === "TSTypePredicate" && !result.asserts);
  const isNamed = child(definition, "id") ?? child(parent, "id") ?? child(parent, "key");
  if (!isPredicate || !isNamed || !Array.isArray(definition.params) || definition.params.length === 0) return undefined;

  const body = child(definition, "body");
  const statements = body?.type === "BlockStatement" && Array.isArray(body.body) ? body.body.filter(isTree) : undefined;
  const [only] = statements?.length === 1 ? statements : [];
  const value = statements ? child(only?.type === "ReturnStatement" ? only : undefined, "argument") : body;
  if (value?.type !== "Literal") return undefined;
  const label = `${String(isNamed.name ?? isNamed.value)} always returns \`${String(value.raw)}\``;
  return { category: "ts.constant_predicate", start: value.start, end: value.end, label };
}

function directiveIn({ type, value, start: from, end: to }: Comment, text: string): Found | undefined {
  const directive = DIRECTIVE[type].exec(value)?.[1] ?? /^\s*(Stryker disable)\b/.exec(value)?.[1];
  if (!directive) return undefined;
  const start = from + text.slice(from, to).lastIndexOf(directive);
  const category = { "@ts-expect-error": "ts.expect_error", "Stryker disable": "ts.stryker_disable" }[directive];
  return { category: category ?? "ts.ts_ignore", start, end: start + directive.length };
}
