// Dafny's declarations, and their clauses.
import {
  DAFNY,
  closesBracket,
  closingOf,
  findAtLevel,
  isBalanced,
  lex,
  spells,
  type Token,
} from "../../../lexer/index.js";
import { Namespaces, words, type Declaration } from "../declarations.js";

const CONTAINERS = words("module class trait datatype codatatype newtype type");
const MEMBERS = words(`method lemma colemma function predicate copredicate constructor iterator const
  import export include`);
const MODIFIERS = words("ghost static abstract opaque twostate least greatest inductive replaceable");
const CLAUSES = words("requires ensures invariant decreases reads modifies yield");
/** After these words, braces hold a set or a part of a proof, and not a body. */
const WANTS_OPERAND = words(
  "in then else if multiset iset calc by requires ensures invariant decreases reads modifies",
);

/** Undefined for text that does not parse. The members of a module or a type come after it, each by itself. */
export function dafnyDeclarations(text: string): Declaration[] | undefined {
  const tokens = lex(text, DAFNY);
  if (!tokens || !isBalanced(tokens)) return undefined;
  const declarations: Declaration[] = [];
  const namespaces = new Namespaces();
  for (let from = 0, first = tokens[0]; first; first = tokens[from]) {
    if (first.text === "}") {
      namespaces.leave();
      from++;
      continue;
    }
    const at = keywordAt(tokens, from);
    const keyword = tokens[at] ?? first;
    const afterKeyword = spells(tokens, at + 1, "method") ? at + 2 : at + 1;
    const isContainer = CONTAINERS.has(keyword.text);
    const to = findAtLevel(
      tokens,
      isKeyword(tokens, at) ? afterKeyword : Math.max(at, from + 1),
      (_, index) => startsDeclaration(tokens, index) || (isContainer && opensMembers(tokens, index)),
    );
    const own = tokens.slice(from, to);
    const name = isKeyword(tokens, at) ? nameAt(tokens, afterKeyword, keyword) : "";
    const body = findAtLevel(own, at - from, (_, index) => opensBody(own, index));
    declarations.push({ keyword, name, namespace: namespaces.current, header: own.slice(0, body), tokens: own });
    from = to;
    if (!spells(tokens, to, "{")) continue;
    namespaces.enter(name);
    from++;
  }
  return declarations;
}

function isKeyword(tokens: readonly Token[], index: number): boolean {
  const text = tokens[index]?.text ?? "";
  // A field follows a whole declaration, and a `var` in an expression follows an operator.
  if (text === "var") return endsOperand(tokens[index - 1]);
  return (CONTAINERS.has(text) || MEMBERS.has(text)) && !/^(?:by|\.)$/.test(tokens[index - 1]?.text ?? "");
}

function endsOperand(token: Token | undefined): boolean {
  return token?.kind === "symbol" ? closesBracket(token) : !WANTS_OPERAND.has(token?.text ?? "");
}

/** `old@Label(x)` is no attribute, and `least` is a fine name for a variable. */
function startsDeclaration(tokens: readonly Token[], index: number): boolean {
  const [last, token] = [tokens[index - 1], tokens[index]];
  if (token?.text === "@") return last?.kind !== "word" || last.end < token.start;
  if (!MODIFIERS.has(token?.text ?? "")) return isKeyword(tokens, index);
  if (token?.text === "least" || token?.text === "greatest")
    return /^(?:lemma|predicate)$/.test(tokens[index + 1]?.text ?? "");
  return true;
}

/** Past the modifiers and the `@Attribute(…)`s. */
function keywordAt(tokens: readonly Token[], from: number): number {
  for (let at = from; ;) {
    if (MODIFIERS.has(tokens[at]?.text ?? "")) at++;
    else if (spells(tokens, at, "@")) at = spells(tokens, at + 2, "(") ? closingOf(tokens, at + 2) + 1 : at + 2;
    else return at;
  }
}

function nameAt(tokens: readonly Token[], from: number, keyword: Token): string {
  let at = findAtLevel(tokens, from, ({ text }) => text !== "{:");
  const first = tokens[at];
  if (first?.kind !== "word") return keyword.text;
  let name = first.text;
  for (; spells(tokens, at + 1, "."); at += 2) name += `.${tokens[at + 2]?.text ?? ""}`;
  return name;
}

/** The constraint of a subset type may hold a set, which is no list of members. */
function opensMembers(tokens: readonly Token[], index: number): boolean {
  return spells(tokens, index, "{") && (startsDeclaration(tokens, index + 1) || spells(tokens, index + 1, "}"));
}

/** Tells the braces of a body from those of `s == {1}`, `|{x}| > 0` and `match t { case … }`. */
function opensBody(tokens: readonly Token[], index: number): boolean {
  const last = tokens[index - 1];
  if (!last || !spells(tokens, index, "{") || spells(tokens, index + 1, "case")) return false;
  if (last.text === "*") return /^(?:reads|decreases|modifies|,)$/.test(tokens[index - 2]?.text ?? "");
  if (last.text !== "|" && last.text !== ">") return endsOperand(last) || last.text === ";" || last.text === "...";
  // These two may end an operand or want one, so what follows the braces decides.
  const next = tokens[closingOf(tokens, index) + 1];
  return (
    !next ||
    (next.kind === "symbol" ? next.text === "}" : !WANTS_OPERAND.has(next.text) || /^(?:if|calc|by)$/.test(next.text))
  );
}

function startsClause(tokens: readonly Token[], index: number): boolean {
  return CLAUSES.has(tokens[index]?.text ?? "") && !spells(tokens, index - 1, ".");
}

/** The `requires` and `ensures` of its header, and its loops' invariants. A `forall` statement's are only proof. */
export function clausesOf({ header, tokens }: Declaration): Token[][] {
  const clauses: Token[][] = [];
  for (let index = 0; index < tokens.length; index++) {
    const text = tokens[index]?.text;
    const isPromise = index < header.length && (text === "requires" || text === "ensures");
    if (isPromise || text === "invariant") {
      if (!startsClause(tokens, index)) continue;
      const end = findAtLevel(tokens, index + 1, (_, at) => startsClause(tokens, at) || opensBody(tokens, at));
      const from = spells(tokens, index - 1, "yield") ? index - 1 : index;
      clauses.push(tokens.slice(from, spells(tokens, end - 1, ";") ? end - 1 : end));
      index = end - 1;
    }
  }
  return clauses;
}
