import { NOTHING, kid, make, stringOf, type Node, type Syntax } from "../../syntax.js";
import {
  Reader,
  assignment,
  binary,
  call,
  field,
  fromChildren,
  fromFields,
  literal,
  loadGrammar,
  member,
  named,
  number,
  transparent,
  unary,
  type Raw,
  type Rules,
} from "../../tree-sitter.js";

export async function parse(text: string): Promise<Syntax | undefined> {
  const parsed = (await loadGrammar("python"))(text);
  return parsed && { root: new Reader(text, RULES).node(parsed.root), comments: parsed.comments };
}

/** Docstrings, `pass` and `...` do nothing. */
function block(raw: Raw, reader: Reader): Node {
  const statements = reader.nodes(named(raw).filter(({ type }) => type !== "pass_statement"));
  return make(
    "block",
    "",
    statements.filter((node) => node.kind !== "literal"),
    raw,
  );
}

function string(raw: Raw, reader: Reader): Node {
  const prefix = reader.text(raw.kids[0]).toLowerCase();
  const parts = raw.kids.slice(1, -1).map((part) => {
    if (part.type === "interpolation") return reader.node(part);
    const content = reader.text(part);
    const value = prefix.includes("r") ? content.replaceAll("\\", "\\\\") : content.replace(/\\(["'])/g, "$1");
    return make("literal", `"${value}`, [], part);
  });
  return joined(parts, raw, prefix.includes("b"));
}

function joined(parts: Node[], raw: Raw, isBytes = false): Node {
  const strings = parts.map(stringOf);
  if (strings.includes(undefined)) return make("other", "template", parts, raw);
  const text = make("literal", `"${strings.join("")}`, [], raw);
  return isBytes ? make("wrapper", "bytes", [text], raw) : text;
}

function imports(raw: Raw, reader: Reader): Node {
  const from = field(raw, "module_name");
  const bindings = named(raw)
    .filter((child) => child !== from)
    .map((child) => {
      const name = reader.text(field(child, "name") ?? child);
      const local = reader.text(field(child, "alias")) || (name.split(".")[0] ?? name);
      const names = [local, from ? name : "*"].map((text) => make("name", text, [], child));
      return make("binding", from ? reader.text(from) : name, names, child);
    });
  return make("import", "", bindings, raw);
}

function branches(raw: Raw, reader: Reader, rest = raw.kids.filter((child) => child.field === "alternative")): Node {
  if (raw.type === "else_clause") return reader.node(field(raw, "body"));
  const [next, ...later] = rest;
  const otherwise = next ? branches(next, reader, later) : NOTHING;
  return make("if", "", [...reader.fields(raw, "condition", "consequence"), otherwise], raw);
}

/** Adds a loop's `else`, which our tree has no place for, as a last child. */
function withElse(rule: Rules[string]): Rules[string] {
  return (raw, reader) => {
    const node = rule(raw, reader);
    const otherwise = field(raw, "alternative");
    return otherwise ? make("block", "", [node, reader.node(otherwise)], raw) : node;
  };
}

const RULES: Rules = {
  module: block,
  block,
  string,
  concatenated_string: (raw, reader) => joined(reader.nodes(named(raw)), raw),
  integer: number,
  float: number,
  true: literal("true"),
  false: literal("false"),
  none: literal("null"),
  ellipsis: literal("..."),
  expression_statement: transparent,
  parenthesized_expression: transparent,
  case_pattern: transparent,
  attribute: member("object", "attribute"),
  subscript: fromChildren("index"),
  call,
  await: fromChildren("wrapper", "await"),
  keyword_argument: fromFields("pair", "", "name", "value"),
  pair: fromFields("pair", "", "key", "value"),
  dictionary: fromChildren("object"),
  list: fromChildren("list"),
  set: fromChildren("list", "set"),
  tuple: fromChildren("list", "tuple"),
  expression_list: fromChildren("list", "tuple"),
  pattern_list: fromChildren("list"),
  tuple_pattern: fromChildren("list"),
  binary_operator: binary,
  boolean_operator: binary,
  not_operator: unary,
  unary_operator: unary,
  comparison_operator(raw, reader) {
    const operators = raw.kids.filter((child) => !child.isNamed).map((child) => child.type);
    return make("binary", operators.join(" "), reader.nodes(named(raw)), raw);
  },
  assignment: assignment("declare"),
  augmented_assignment: assignment(),
  assert_statement: (raw, reader) =>
    make("call", "", [make("name", "assert", [], raw), ...reader.nodes(named(raw))], raw),
  parameters: fromChildren("list"),
  lambda_parameters: fromChildren("list"),
  typed_parameter: (raw, reader) => reader.node(raw.kids[0]),
  default_parameter: fromFields("assign", "default", "name", "value"),
  typed_default_parameter: fromFields("assign", "default", "name", "value"),
  lambda: fromFields("function", "", "parameters", "body"),
  function_definition(raw, reader) {
    const modifiers = reader.nodes(raw.kids.filter(({ type }) => type === "async"));
    const parts = [...reader.fields(raw, "parameters", "body"), ...modifiers];
    return make("function", reader.text(field(raw, "name")), parts, raw);
  },
  argument_list: fromChildren("list"),
  class_definition: (raw, reader) =>
    make("group", reader.text(field(raw, "name")), reader.fields(raw, "superclasses", "body"), raw),
  decorator: transparent,
  decorated_definition: (raw, reader) => ({
    ...reader.node(field(raw, "definition")),
    tags: reader.nodes(raw.kids.filter(({ type }) => type === "decorator")),
    start: raw.start,
  }),
  if_statement: branches,
  conditional_expression(raw, reader) {
    const [then = NOTHING, condition = NOTHING, otherwise = NOTHING] = reader.nodes(named(raw));
    return make("if", "", [condition, then, otherwise], raw);
  },
  match_statement: (raw, reader) =>
    make("switch", "", [...reader.fields(raw, "subject"), ...reader.nodes(named(field(raw, "body")))], raw),
  case_clause(raw, reader) {
    const patterns = reader.nodes(named(raw).filter((child) => child.field !== "consequence"));
    return make("case", "", [make("list", "", patterns, raw), ...reader.fields(raw, "consequence")], raw);
  },
  for_statement: withElse(fromFields("loop", "", "left", "right", "body")),
  while_statement: withElse(fromFields("if", "while", "condition", "body")),
  try_statement: fromChildren("try"),
  except_clause(raw, reader) {
    const parts = reader.nodes(named(raw));
    return make("catch", "", [make("list", "", parts.slice(0, -1), raw), parts.at(-1) ?? NOTHING], raw);
  },
  with_statement: fromChildren("with"),
  with_clause: fromChildren("list"),
  with_item(raw, reader) {
    const value = reader.node(field(raw, "value"));
    return value.text === "as_pattern" ? make("wrapper", "as", [kid(value, 0), kid(value, -1)], raw) : value;
  },
  return_statement: fromChildren("jump", "return"),
  break_statement: fromChildren("jump", "break"),
  continue_statement: fromChildren("jump", "continue"),
  raise_statement: fromChildren("throw"),
  import_statement: imports,
  import_from_statement: imports,
};
