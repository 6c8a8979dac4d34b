import { NOTHING, kid, make, type Node, type Syntax } from "../../syntax.js";
import {
  Reader,
  assignment,
  binary,
  call,
  field,
  fromChildren,
  fromFields,
  loadGrammar,
  member,
  named,
  number,
  transparent,
  unary,
  type Grammar,
  type Raw,
  type Rules,
} from "../../tree-sitter.js";

export async function parse(text: string): Promise<Syntax | undefined> {
  const grammar = await loadGrammar("rust");
  const parsed = grammar(text);
  return parsed && { root: new Reader(text, rulesFor(grammar)).node(parsed.root), comments: parsed.comments };
}

/** Attributes become the tags of the item that follows them. An inner attribute stays a statement. */
function block(raw: Raw, reader: Reader): Node {
  const statements: Node[] = [];
  let attributes: Raw[] = [];
  for (const child of named(raw)) {
    if (child.type === "attribute_item") attributes.push(child);
    else if (child.type !== "empty_statement") {
      const node = { ...reader.node(child), start: (attributes[0] ?? child).start, end: child.end };
      statements.push(attributes.length > 0 ? { ...node, tags: reader.nodes(attributes) } : node);
      attributes = [];
    }
  }
  return make("block", "", statements, raw);
}

function shifted(raw: Raw, by: number): Raw {
  return { ...raw, start: raw.start + by, end: raw.end + by, kids: raw.kids.map((child) => shifted(child, by)) };
}

/** The grammar leaves a macro's or attribute's input as tokens. Most of it is expressions or items. */
function inputOf(tokens: Raw | undefined, reader: Reader, grammar: Grammar): Node[] {
  if (!tokens) return [];
  const text = reader.text(tokens);
  if (text.startsWith("{")) {
    const items = grammar(text.slice(1, -1))?.root;
    if (items) return [block(shifted(items, tokens.start + 1), reader)];
  } else if (tokens.kids.length > 1) {
    const array = grammar(`[${text.slice(1, -1)}];`)?.root.kids[0]?.kids[0];
    if (array) return reader.nodes(named(shifted(array, tokens.start)));
  }
  return reader.nodes(tokens.kids);
}

function bindings(raw: Raw, reader: Reader, prefix: string[]): Node[] {
  const segments = (path: Raw | undefined): string[] => (path ? reader.text(path).split("::") : []);
  if (raw.type === "use_list") return named(raw).flatMap((child) => bindings(child, reader, prefix));
  const list = field(raw, "list");
  if (list) return bindings(list, reader, [...prefix, ...segments(field(raw, "path"))]);
  const path = [...prefix, ...segments(raw.type === "use_as_clause" ? field(raw, "path") : raw)];
  const name = path.at(-1) ?? "";
  const names = [reader.text(field(raw, "alias")) || name, name].map((text) => make("name", text, [], raw));
  return [make("binding", path.slice(0, -1).join("."), names, raw)];
}

function group(...nameFields: string[]): Rules[string] {
  return (raw, reader) => {
    const name = nameFields.map((each) => reader.text(field(raw, each))).filter(Boolean);
    return make("group", name.join(" for "), [NOTHING, ...reader.fields(raw, "body")], raw);
  };
}

const string: Rules[string] = (raw, reader) =>
  make("literal", `"${reader.text(raw).replace(/^\w*#*["']|["']#*$/g, "")}`, [], raw);

function rulesFor(grammar: Grammar): Rules {
  return {
    ...RULES,
    macro_invocation(raw, reader) {
      const name = `${reader.text(field(raw, "macro")).replace(/.*::/, "")}!`;
      const input = inputOf(raw.kids.at(-1), reader, grammar);
      return name === "vec!"
        ? make("list", "vec", input, raw)
        : make("call", "", [make("name", name, [], raw), ...input], raw);
    },
    attribute(raw, reader) {
      const input = [...inputOf(field(raw, "arguments"), reader, grammar), ...reader.fields(raw, "value")];
      return make("call", "", [reader.node(raw.kids[0]), ...input.filter((node) => node !== NOTHING)], raw);
    },
  };
}

const RULES: Rules = {
  source_file: block,
  block,
  declaration_list: block,
  attribute_item: transparent,
  inner_attribute_item: fromChildren("other", "inner attribute"),
  string_literal: string,
  raw_string_literal: string,
  char_literal: string,
  integer_literal: number,
  float_literal: number,
  negative_literal: unary,
  boolean_literal: (raw, reader) => make("literal", reader.text(raw), [], raw),
  expression_statement: transparent,
  parenthesized_expression: transparent,
  else_clause: transparent,
  match_pattern: transparent,
  field_expression: member("value", "field"),
  scoped_identifier: member("path", "name"),
  generic_function: fromFields("wrapper", "", "function", "type_arguments"),
  index_expression: fromChildren("index"),
  call_expression: call,
  binary_expression: binary,
  unary_expression: unary,
  reference_expression: fromFields("wrapper", "&", "value"),
  reference_pattern: fromChildren("wrapper", "&"),
  try_expression: fromChildren("wrapper", "?"),
  await_expression: fromChildren("wrapper", "await"),
  array_expression: (raw, reader) => make("list", field(raw, "length") ? "repeat" : "", reader.nodes(named(raw)), raw),
  tuple_expression: fromChildren("list", "tuple"),
  tuple_pattern: fromChildren("list"),
  slice_pattern: fromChildren("list"),
  struct_expression: (raw, reader) =>
    make("object", reader.text(field(raw, "name")), reader.nodes(named(field(raw, "body"))), raw),
  field_initializer: fromFields("pair", "", "field", "value"),
  let_declaration: fromFields("assign", "declare", "pattern", "value", "alternative"),
  const_item: fromFields("assign", "declare", "name", "value", "type"),
  static_item: fromFields("assign", "declare", "name", "value", "type"),
  assignment_expression: assignment("="),
  compound_assignment_expr: assignment(),
  closure_parameters: fromChildren("list"),
  closure_expression: fromFields("function", "", "parameters", "body"),
  parameter: (raw, reader) => reader.node(field(raw, "pattern")),
  function_item(raw, reader) {
    const parameters = named(field(raw, "parameters")).filter(({ type }) => type !== "attribute_item");
    const signature = make("other", reader.text(field(raw, "parameters")).replace(/\s+|,(?=\s*\)$)/g, ""), [], raw);
    const parts = [make("list", "", reader.nodes(parameters), raw), ...reader.fields(raw, "body", "return_type")];
    return make("function", reader.text(field(raw, "name")), [...parts, signature], raw);
  },
  macro_definition: (raw, reader) =>
    make(
      "assign",
      "declare",
      [
        make("name", `${reader.text(field(raw, "name"))}!`, [], raw),
        make("other", "rules", reader.nodes(named(raw).slice(1)), raw),
      ],
      raw,
    ),
  mod_item: group("name"),
  impl_item: group("trait", "type"),
  if_expression: fromFields("if", "", "condition", "consequence", "alternative"),
  while_expression: fromFields("if", "while", "condition", "body"),
  match_expression: (raw, reader) =>
    make("switch", "", [...reader.fields(raw, "value"), ...reader.nodes(named(field(raw, "body")))], raw),
  match_arm: fromFields("case", "", "pattern", "value"),
  for_expression(raw, reader) {
    const loop = fromFields("loop", "", "pattern", "value", "body")(raw, reader);
    const items = kid(loop, 1);
    const isIterated = items.kind === "call" && /^(into_)?iter$/.test(kid(items, 0).text);
    return isIterated ? make("loop", "", [kid(loop, 0), kid(kid(items, 0), 0), kid(loop, 2)], raw) : loop;
  },
  return_expression: fromChildren("jump", "return"),
  break_expression: fromChildren("jump", "break"),
  continue_expression: fromChildren("jump", "continue"),
  use_declaration: (raw, reader) => make("import", "", bindings(field(raw, "argument") ?? raw, reader, []), raw),
};
