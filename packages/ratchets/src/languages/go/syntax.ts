import { NOTHING, kid, make, statementsOf, type Node, type Syntax } from "../../syntax.js";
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
  const parsed = (await loadGrammar("go"))(text);
  return parsed && { root: new Reader(text, RULES).node(parsed.root), comments: parsed.comments };
}

function descendants(raw: Raw | undefined, type: string): Raw[] {
  return named(raw).flatMap((child) => (child.type === type ? [child] : descendants(child, type)));
}

function block(raw: Raw, reader: Reader, children = named(raw)): Node {
  return make("block", "", reader.nodes(children).flatMap(statementsOf), raw);
}

function func(raw: Raw, reader: Reader): Node {
  const declarations = named(field(raw, "parameters"));
  const names = declarations.flatMap((parameter) => parameter.kids.filter((child) => child.field === "name"));
  const rest = reader.fields(raw, "receiver", "parameters", "result");
  const parts = [make("list", "", reader.nodes(names), raw), ...reader.fields(raw, "body"), ...rest];
  return make("function", reader.text(field(raw, "name")), parts, raw);
}

function declaration(raw: Raw, reader: Reader): Node {
  const names = reader.nodes(raw.kids.filter((child) => child.field === "name"));
  const target = names.length === 1 && names[0] ? names[0] : make("list", "", names, raw);
  return make("assign", "declare", [target, ...reader.fields(raw, "value", "type")], raw);
}

function literalValue(raw: Raw, reader: Reader): Node {
  const items = reader.nodes(named(raw));
  return make(items[0]?.kind === "pair" ? "object" : "list", "", items, raw);
}

/** Gives the rows of `[]struct{ in, want int }{{1, 2}}` their field names. */
function composite(raw: Raw, reader: Reader): Node {
  const value = reader.node(field(raw, "body"));
  const type = field(raw, "type");
  const fields = descendants(type, "field_identifier");
  const nameFields = (row: Node): Node => {
    if (row.kind !== "list" || row.kids.length !== fields.length) return row;
    return make(
      "object",
      "",
      row.kids.map((item, at) => make("pair", "", [reader.node(fields[at]), item], item)),
      row,
    );
  };
  const rows = fields.length > 0 ? value.kids.map(nameFields) : value.kids;
  return make(value.kind, reader.text(type).replace(/\s+/g, ""), rows, raw);
}

/** Puts the statement that opens an `if` or a `switch` in front of it. */
function initialized(raw: Raw, reader: Reader, node: Node): Node {
  const initializer = field(raw, "initializer");
  return initializer ? make("block", "", [reader.node(initializer), node], raw) : node;
}

function switchCase(raw: Raw, reader: Reader): Node {
  const body = block(
    raw,
    reader,
    named(raw).filter((child) => child.field !== "value"),
  );
  return make("case", "", [...reader.fields(raw, "value"), body], raw);
}

const string: Rules[string] = (raw, reader) => make("literal", `"${reader.text(raw).slice(1, -1)}`, [], raw);

const RULES: Rules = {
  source_file: block,
  block,
  statement_list: block,
  var_declaration: block,
  var_spec_list: block,
  const_declaration: block,
  type_declaration: block,
  var_spec: declaration,
  const_spec: declaration,
  type_spec: declaration,
  interpreted_string_literal: string,
  raw_string_literal: string,
  rune_literal: string,
  int_literal: number,
  float_literal: number,
  true: literal("true"),
  false: literal("false"),
  nil: literal("null"),
  expression_statement: transparent,
  parenthesized_expression: transparent,
  expression_list: transparent,
  literal_element: transparent,
  selector_expression: member("operand", "field"),
  index_expression: fromFields("index", "", "operand", "index"),
  call_expression: call,
  binary_expression: binary,
  unary_expression: unary,
  composite_literal: composite,
  literal_value: literalValue,
  keyed_element: fromChildren("pair"),
  short_var_declaration: assignment("declare"),
  assignment_statement: assignment(),
  function_declaration: func,
  method_declaration: func,
  func_literal: func,
  if_statement: (raw, reader) =>
    initialized(raw, reader, make("if", "", reader.fields(raw, "condition", "consequence", "alternative"), raw)),
  expression_switch_statement(raw, reader) {
    const cases = reader.nodes(named(raw).filter(({ type }) => type.endsWith("_case")));
    return initialized(raw, reader, make("switch", "", [...reader.fields(raw, "value"), ...cases], raw));
  },
  expression_case: switchCase,
  default_case: switchCase,
  for_statement(raw, reader) {
    const range = raw.kids.find(({ type }) => type === "range_clause");
    if (!range) return make("other", "for", reader.nodes(named(raw)), raw);
    const names = reader.node(field(range, "left"));
    const pattern = names.kind === "list" ? kid(names, 1) : NOTHING;
    return make("loop", "", [pattern, ...reader.fields(range, "right"), ...reader.fields(raw, "body")], raw);
  },
  return_statement: fromChildren("jump", "return"),
  break_statement: fromChildren("jump", "break"),
  continue_statement: fromChildren("jump", "continue"),
  import_declaration(raw, reader) {
    const bindings = descendants(raw, "import_spec").map((spec) => {
      const module = reader.text(field(spec, "path")).slice(1, -1);
      const local = reader.text(field(spec, "name")) || module.replace(/[./]v\d+$/, "").replace(/.*\//, "");
      return make("binding", module, [make("name", local, [], spec), make("name", "*", [], spec)], spec);
    });
    return make("import", "", bindings, raw);
  },
};
