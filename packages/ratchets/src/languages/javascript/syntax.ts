// TypeScript and JavaScript, from oxc's ESTree. Type annotations are dropped, and type arguments are kept.
import { NOTHING, make, type Node, type Syntax } from "../../syntax.js";
import { isTree, parseEstree, type Estree } from "./estree.js";

export async function parse(text: string, path: string): Promise<Syntax | undefined> {
  const result = await parseEstree(text, path);
  if (!result) return undefined;
  const comments = result.comments.map(({ start, end }) => ({ start, end, text: text.slice(start, end) }));
  return { root: convert(result.program), comments };
}

function all(values: unknown): Node[] {
  return Array.isArray(values) ? values.map(convert) : [];
}

function statements(values: unknown): Node[] {
  return all(values)
    .flatMap((node) => (node.kind === "other" && node.text === "declarations" ? node.kids : [node]))
    .filter((node) => node !== NOTHING);
}

function tagged(node: Node, tags: Node[]): Node {
  return tags.length > 0 ? { ...node, tags } : node;
}

function convert(tree: unknown): Node {
  if (!isTree(tree)) return NOTHING;
  const from = (kind: Node["kind"], text: string, ...parts: unknown[]): Node =>
    make(kind, text, parts.map(convert), tree);
  const operator = typeof tree.operator === "string" ? tree.operator : "";

  switch (tree.type) {
    case "Identifier":
    case "PrivateIdentifier":
    case "JSXIdentifier":
      return from(tree.name === "undefined" ? "literal" : "name", String(tree.name));
    case "ThisExpression":
      return from("name", "this");
    case "Literal":
      if (tree.regex) return from("literal", String(tree.raw));
      return from("literal", typeof tree.value === "string" ? `"${tree.value}` : String(tree.value));
    case "JSXText":
      return from("literal", `"${String(tree.value).replace(/\s+/g, " ").trim()}`);
    case "TemplateElement": {
      const { cooked, raw } = tree.value as { cooked: string | null; raw: string };
      return from("literal", `"${cooked ?? raw}`);
    }
    case "TemplateLiteral": {
      const parts = [...all(tree.quasis), ...all(tree.expressions)].sort((a, b) => a.start - b.start);
      const [only] = parts;
      return parts.length === 1 && only ? from("literal", only.text) : make("other", "template", parts, tree);
    }
    case "TaggedTemplateExpression":
      return from("call", "", tree.tag, tree.quasi);
    case "MemberExpression":
      if (tree.computed) return from("index", "", tree.object, tree.property);
      return from("member", convert(tree.property).text, tree.object);
    case "CallExpression":
    case "NewExpression": {
      const parts = [convert(tree.callee), ...all(tree.arguments)];
      return tagged(make("call", tree.type === "NewExpression" ? "new" : "", parts, tree), [
        ...(tree.typeArguments ? [convert(tree.typeArguments)] : []),
      ]);
    }
    case "ImportExpression":
      return make("call", "", [from("name", "import"), convert(tree.source)], tree);
    case "BinaryExpression":
    case "LogicalExpression":
      return from("binary", operator, tree.left, tree.right);
    case "UnaryExpression": {
      const operand = convert(tree.argument);
      if (operator === "-" && operand.kind === "literal") return from("literal", `-${operand.text}`);
      return make(operator === "!" ? "not" : "other", operator, [operand], tree);
    }
    case "AwaitExpression":
      return from("wrapper", "await", tree.argument);
    case "ExpressionStatement":
    case "ChainExpression":
    case "TSAsExpression":
    case "TSSatisfiesExpression":
    case "TSNonNullExpression":
    case "TSTypeAssertion":
      return convert(tree.expression);
    case "EmptyStatement":
      return NOTHING;
    case "ArrayExpression":
    case "ArrayPattern":
      return make("list", "", all(tree.elements), tree);
    case "ObjectExpression":
    case "ObjectPattern":
      return make("object", "", all(tree.properties), tree);
    case "Property":
    case "PropertyDefinition": {
      const key = convert(tree.key);
      const plainKey = !tree.computed && key.kind === "literal" ? from("name", key.text.replace(/^"/, "")) : key;
      return make("pair", "", [plainKey, convert(tree.value)], tree);
    }
    case "AssignmentExpression":
      return from("assign", operator, tree.left, tree.right);
    case "VariableDeclaration": {
      const declarations = all(tree.declarations);
      const [only] = declarations;
      if (declarations.length === 1 && only) return { ...only, start: tree.start, end: tree.end };
      return make("other", "declarations", declarations, tree);
    }
    case "VariableDeclarator":
      return from("assign", "declare", tree.id, tree.init);
    case "ExportNamedDeclaration":
      return tree.declaration ? { ...convert(tree.declaration), start: tree.start } : generic(tree);
    case "MethodDefinition":
      return { ...convert(tree.value), text: convert(tree.key).text, start: tree.start };
    case "FunctionDeclaration":
    case "FunctionExpression":
    case "ArrowFunctionExpression": {
      const body = convert(tree.body);
      const parts = [
        make("list", "", all(tree.params), tree),
        body.kind === "block" ? body : make("block", "", [make("jump", "return", [body], body)], body),
        ...["async", "generator"].filter((flag) => tree[flag]).map((flag) => from("other", flag)),
      ];
      return make("function", tree.type === "FunctionDeclaration" ? convert(tree.id).text : "", parts, tree);
    }
    case "ClassDeclaration":
      return from("group", convert(tree.id).text, tree.superClass, tree.body);
    case "Program":
    case "BlockStatement":
    case "ClassBody":
      return make("block", "", statements(tree.body), tree);
    case "IfStatement":
    case "ConditionalExpression":
      return from("if", "", tree.test, tree.consequent, tree.alternate);
    case "SwitchStatement":
      return make("switch", "", [convert(tree.discriminant), ...all(tree.cases)], tree);
    case "SwitchCase":
      return make("case", "", [convert(tree.test), make("block", "", statements(tree.consequent), tree)], tree);
    case "ForOfStatement": {
      const left = convert(tree.left);
      const pattern = left.kind === "assign" ? (left.kids[0] ?? left) : left;
      return make("loop", "", [pattern, convert(tree.right), convert(tree.body)], tree);
    }
    case "WhileStatement":
      return from("if", "while", tree.test, tree.body);
    case "TryStatement":
      return from("try", "", tree.block, tree.handler, tree.finalizer);
    case "CatchClause":
      return from("catch", "", undefined, tree.body);
    case "ReturnStatement":
      return from("jump", "return", tree.argument);
    case "BreakStatement":
      return from("jump", "break", tree.label);
    case "ContinueStatement":
      return from("jump", "continue", tree.label);
    case "ThrowStatement":
      return from("throw", "", tree.argument);
    case "ImportDeclaration":
      return importOf(tree);
    default:
      return generic(tree);
  }
}

function importOf(tree: Estree): Node {
  const module = convert(tree.source).text.slice(1);
  const bindings = (tree.specifiers as Estree[]).map((specifier) => {
    const imported = specifier.imported ? convert(specifier.imported) : make("name", "*", [], specifier);
    return make("binding", module, [convert(specifier.local), imported], specifier);
  });
  return make("import", bindings.length > 0 ? "" : module, bindings, tree);
}

function generic(tree: Estree): Node {
  const parts = Object.values(tree).flat().filter(isTree).map(convert);
  return make("other", tree.type + (typeof tree.operator === "string" ? tree.operator : ""), parts, tree);
}
