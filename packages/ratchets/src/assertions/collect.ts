// Follows a test through its helpers, tables and branches, and lists what it asserts.
import type { Mark, Table, TestCase } from "../languages/language.js";
import { isInTestCode, isOwnImport, moduleLoadedBy, type Source } from "../sources.js";
import {
  NOTHING,
  argumentsOf,
  boundBy,
  findAll,
  holds,
  keyOf,
  kid,
  lastName,
  make,
  namedFunction,
  namesOf,
  pathOf,
  resultOf,
  statementsOf,
  truthOf,
  unwrap,
  type Node,
} from "../syntax.js";
import { cannotFail, claimOf, itemsOf, normalize, truthyClaim, type Claim } from "./claim.js";
import { ASSERTION_ERROR, CATCHING_CALL, EXIT_CALL, FAILURE, INVERT_CALL, SKIP_CALL } from "./matchers.js";
import { bind, resolve, rowsOf, type Values } from "./values.js";

export interface Assertion extends Claim {
  node: Node;
  source: Source;
  /** Why it can no longer fail the test. */
  fault?: "vacuous" | "unreached" | "swallowed";
  /** It runs only on some paths. */
  isConditional: boolean;
  /** It runs once for each row of a table that we could not read. */
  isRepeated: boolean;
}

export interface Behaviour {
  assertions: Assertion[];
  /** Skips and expected failures that the test's own body asks for. */
  marks: Mark[];
  /** It calls something that might assert out of our sight. */
  hasUnseenCalls: boolean;
  /** Its calls of the project's own functions that we could not follow, with their values resolved. */
  handOffs: Node[];
}

/** No assertion that it might make can fail. */
export function isHollow({ assertions, hasUnseenCalls }: Behaviour): boolean {
  return !hasUnseenCalls && assertions.every(({ fault }) => fault);
}

interface Place extends Pick<Assertion, "source" | "fault" | "isConditional" | "isRepeated"> {
  values: Values;
  /** The helpers that are being followed. */
  stack: Node[];
}

const DEEPEST_HELPER = 4;
const MOST_ASSERTIONS = 2000;

/** Reads the tests of one side of a change. */
export class TestReader {
  readonly #helpers = new Map<Source, Map<string, Node>>();
  readonly #constants = new Map<Source, Values>();

  constructor(sources: Source[]) {
    for (const source of sources) {
      const definitions = source.support.flatMap(({ node }) => findAll(node, (each) => !!namedFunction(each)));
      const helpers = definitions.flatMap((node) => (isInTestCode(source, node) && namedFunction(node)) || []);
      this.#helpers.set(source, new Map(helpers.map(({ name, definition }) => [name, definition])));
    }
  }

  helpersIn(source: Source): ReadonlyMap<string, Node> {
    return this.#helpers.get(source) ?? new Map();
  }

  read(test: Pick<TestCase, "run" | "tables" | "suites">, source: Source): Behaviour {
    const place = { source, values: this.constantsIn(source), stack: [], isConditional: false, isRepeated: false };
    for (const { node, suites } of source.support) {
      if (suites.length > 0 && suites.every((suite) => test.suites.includes(suite)))
        declare(node, place.values, source);
    }
    const trace = new Trace(this);
    trace.overRows(test.tables, place, (row) => {
      trace.function(test.run, row);
    });
    return trace;
  }

  constantsIn(source: Source): Values {
    let values = this.#constants.get(source);
    if (!values) {
      this.#constants.set(source, (values = new Map<string, Node>()));
      for (const { node, suites } of source.support) if (suites.length === 0) declare(node, values, source);
    }
    return new Map(values);
  }

  /** The helper that a call runs, in its own file or in another that changed. */
  helperFor(callee: Node, source: Source): { definition: Node; source: Source } | undefined {
    const owner = callee.kind === "member" ? pathOf(kid(callee, 0)) : undefined;
    if (callee.kind !== "name" && owner === undefined) return undefined;
    const isImported = source.imports.has(owner ?? callee.text);
    if (owner !== undefined && !isImported && !/^(self|this|cls|super|s|suite)$/.test(owner)) return undefined;
    const own = isImported ? undefined : this.helpersIn(source).get(callee.text);
    if (own) return { definition: own, source };
    for (const [other, helpers] of this.#helpers) {
      const definition = helpers.get(callee.text);
      const isVisible = source.language.name === "go" || other.tests.length === 0;
      if (definition && isVisible && other.language === source.language) return { definition, source: other };
    }
    return undefined;
  }
}

function declare(node: Node, values: Values, source: Source): void {
  if (node.kind !== "assign" || !/^(declare|=)$/.test(node.text) || moduleLoadedBy(kid(node, 1))) return;
  if (!namedFunction(node)) bind(kid(node, 0), resolve(kid(node, 1), values, source), values);
}

class Trace implements Behaviour {
  readonly assertions: Assertion[] = [];
  readonly marks: Mark[] = [];
  readonly handOffs: Node[] = [];
  hasUnseenCalls = false;
  readonly #reader: TestReader;
  /** Functions declared inside the test. They count where they are used. */
  readonly #locals = new Map<string, Node>();

  constructor(reader: TestReader) {
    this.#reader = reader;
  }

  overRows([table, ...rest]: Table[], place: Place, run: (place: Place) => void): void {
    if (!table) {
      run(place);
      return;
    }
    const items = resolve(table.rows, place.values, place.source);
    const rows = rowsOf(items);
    // A list that starts empty is usually filled later. Only one written in place stays empty.
    const isEmpty = rows?.length === 0 && unwrap(table.rows).kind === "list";
    for (const row of rows?.length ? rows : [make("index", "", [items, NOTHING], items)]) {
      if (this.assertions.length > MOST_ASSERTIONS) return;
      const values = new Map(place.values);
      bind(table.pattern, row, values);
      const fault = isEmpty ? "unreached" : place.fault;
      this.overRows(rest, { ...place, values, fault, isRepeated: place.isRepeated || !rows?.length }, run);
    }
  }

  function(definition: Node, place: Place): void {
    const body = definition.kind === "function" ? kid(definition, 1) : definition;
    const recovers = (statement: Node): boolean =>
      statement.text === "defer_statement" && namesOf(statement).includes("recover") && !this.#fails(statement, place);
    const before = this.assertions.length;
    this.#visit(body, { ...place, values: new Map(place.values) });
    if (!body.kids.some(recovers)) return;
    // Go's `recover` stops only a panic.
    for (const assertion of this.assertions.slice(before)) {
      if (namesOf(assertion.node).includes("panic")) assertion.fault ??= "swallowed";
    }
  }

  #visit(node: Node, place: Place): void {
    const local = namedFunction(node);
    if (local && !node.tags) {
      this.#locals.set(local.name, local.definition);
      return;
    }
    switch (node.kind) {
      case "block": {
        this.#block(node, place);
        return;
      }
      case "if": {
        this.#branch(node, place);
        return;
      }
      case "try": {
        this.#attempt(node, place);
        return;
      }
      case "with": {
        this.#managed(node, place);
        return;
      }
      case "function": {
        this.function(node, place);
        return;
      }
      case "loop": {
        this.overRows([{ pattern: kid(node, 0), rows: kid(node, 1) }], place, (row) => {
          this.#visit(kid(node, 2), row);
        });
        return;
      }
      case "name": {
        this.#follow(this.#locals.get(node.text), [], place, place.source);
        return;
      }
      case "call":
      case "member":
        if (this.#call(node, place)) return;
        break;
      default:
    }
    for (const child of node.kids) this.#visit(child, place);
    declare(node, place.values, place.source);
  }

  #block(block: Node, start: Place): void {
    let place = start;
    for (const statement of block.kids) {
      const isCompiledOut = statement.tags?.some((tag) => /^cfg,(any|not,test)$/.test(namesOf(tag).join()));
      this.#visit(statement, isCompiledOut ? { ...place, fault: "unreached" } : place);
      const leaves = leavesAfter(statement, place);
      if (leaves === "always") place = { ...place, fault: place.fault ?? "unreached" };
      if (leaves === "sometimes") place = { ...place, isConditional: true };
    }
  }

  #branch(node: Node, place: Place): void {
    const condition = kid(node, 0);
    const truth = truthIn(condition, place);
    this.#visit(condition, place);
    for (const [index, body] of node.kids.slice(1).entries()) {
      const isThen = index === 0;
      if (statementsOf(body).some(isFailure)) {
        this.#record(truthyClaim(condition, isThen), node, place);
        continue;
      }
      const fault = truth === !isThen ? (place.fault ?? "unreached") : place.fault;
      // The other way out of a branch that fails the test is no dodge.
      const isConditional = truth === undefined && !node.kids.slice(1).flatMap(statementsOf).some(isFailure);
      this.#visit(body, { ...place, fault, isConditional: place.isConditional || isConditional });
    }
  }

  #attempt(node: Node, place: Place): void {
    const swallows = (handler: Node): boolean => {
      const caught = namesOf(kid(handler, 0));
      const catchesFailure = caught.length === 0 || caught.some((name) => ASSERTION_ERROR.test(name));
      return handler.kind === "catch" && catchesFailure && !this.#fails(handler, place);
    };
    const fault = node.kids.some(swallows) ? (place.fault ?? "swallowed") : place.fault;
    this.#visit(kid(node, 0), { ...place, fault });
    for (const handler of node.kids.slice(1))
      this.#visit(handler, { ...place, isConditional: handler.kind === "catch" });
  }

  /** Whether a handler passes a failure on, in any way. */
  #fails(handler: Node, { source }: Place): boolean {
    const passesOn = (node: Node): boolean =>
      node.kind === "call" && /^(done|reject|next|callback|cb|\w*[eE]rrors?\.(push|append))$/.test(pathOf(node));
    return holds(
      handler,
      (node) => node.kind === "throw" || isFailure(node) || passesOn(node) || !!claimOf(node, source),
    );
  }

  #managed(node: Node, place: Place): void {
    let { fault } = place;
    for (const manager of kid(node, 0).kids.map(unwrap)) {
      const claim = claimOf(manager, place.source);
      const caught = argumentsOf(manager).map((value) => lastName(pathOf(value)));
      const catches = claim?.relation === "throws" || CATCHING_CALL.test(pathOf(manager));
      if (catches && caught.some((name) => ASSERTION_ERROR.test(name))) fault ??= "swallowed";
      const subject = resultOf(kid(node, 1));
      // Expecting an assertion to fail checks nothing of its own.
      if (claim && claimOf(subject, place.source) && fault) continue;
      if (claim) this.#record({ ...claim, subject }, manager, place);
      else this.#visit(manager, place);
    }
    this.#visit(kid(node, 1), { ...place, fault });
  }

  /** False for a call that means nothing to us, whose parts still need a visit. */
  #call(node: Node, place: Place): boolean {
    const [callee, path] = [kid(node, 0), pathOf(node)];
    if (node.kind === "call") {
      const local = callee.kind === "name" ? this.#locals.get(callee.text) : undefined;
      const helper = local ? { definition: local, source: place.source } : this.#reader.helperFor(callee, place.source);
      if (helper) {
        this.#follow(helper.definition, argumentsOf(node), place, helper.source, !!local);
        for (const value of argumentsOf(node)) this.#visit(value, place);
        return true;
      }
      if ((SKIP_CALL.test(path) || INVERT_CALL.test(path)) && !place.fault) {
        const category = INVERT_CALL.test(path) ? "test.inverted" : "test.skipped";
        const takesCondition =
          place.source.language.name === "javascript" && node.kids.length > 1 && truthOf(kid(node, 1)) === undefined;
        const isOrdinary =
          place.isConditional || takesCondition || place.stack.length > 0 || path.endsWith("importorskip");
        this.marks.push({ category, node: place.stack.length > 0 ? { ...node, start: -1 } : node, isOrdinary });
        return true;
      }
      if (callee.text === "forEach" && kid(node, 1).kind === "function") {
        this.overRows([{ pattern: kid(kid(kid(node, 1), 0), 0), rows: kid(callee, 0) }], place, (row) => {
          this.function(kid(node, 1), row);
        });
        return true;
      }
      if (isFailure(node)) {
        this.#record({ ...truthyClaim(NOTHING), relation: "opaque", detail: "fail" }, node, place);
        return true;
      }
    }
    const claim = claimOf(node, place.source);
    if (claim) {
      this.#record(claim, node, place);
      const fault = claim.relation === "throws" && !claim.isNegated ? "swallowed" : place.fault;
      for (const part of [claim.subject, ...claim.expected]) this.#visit(part, { ...place, fault });
      return true;
    }
    if (node.kind !== "call") return false;
    this.hasUnseenCalls = true;
    if (!place.fault && mayBeHelper(path, place.source)) this.handOffs.push(resolve(node, place.values, place.source));
    const isSilenced = callee.text === "catch" && !this.#fails(kid(node, 1), place) && kid(node, 1).kind === "function";
    if (!isSilenced && !CATCHING_CALL.test(path)) return false;
    for (const child of node.kids) this.#visit(child, { ...place, fault: place.fault ?? "swallowed" });
    return true;
  }

  #follow(definition: Node | undefined, values: Node[], caller: Place, source: Source, isLocal = true): void {
    if (!definition || caller.stack.includes(definition)) return;
    if (caller.stack.length >= DEEPEST_HELPER || this.assertions.length > MOST_ASSERTIONS) {
      this.hasUnseenCalls = true;
      return;
    }
    const scope = isLocal ? new Map(caller.values) : this.#reader.constantsIn(source);
    const parameters = kid(definition, 0).kids.filter(
      (parameter) => !/^(self|cls|self_parameter)$/.test(parameter.text),
    );
    for (const [at, parameter] of parameters.entries()) {
      const keyword = values.find((value) => value.kind === "pair" && boundBy(parameter).includes(keyOf(value)));
      const value = keyword?.kids[1] ?? values[at] ?? kid(parameter, 1);
      bind(parameter, resolve(value, caller.values, caller.source), scope);
    }
    this.function(definition, { ...caller, source, values: scope, stack: [...caller.stack, definition] });
  }

  #record(written: Claim, node: Node, { values, source, fault, isConditional, isRepeated }: Place): void {
    const [subject = NOTHING, ...expected] = [written.subject, ...written.expected].map((part) =>
      resolve(part, values, source),
    );
    const claim = normalize({ ...written, subject, expected });
    const state = fault ?? (cannotFail(normalize(written)) ? "vacuous" : undefined);
    for (const item of itemsOf(claim))
      this.assertions.push({ ...item, node, source, fault: state, isConditional, isRepeated });
  }
}

/** Go and Rust reach the project's other files without an import of the name. */
function mayBeHelper(path: string, source: Source): boolean {
  const ownName = { go: /^\w+$/, rust: /^((common|helpers?|support|utils?)\.)?\w+$/ }[source.language.name];
  return /^(self|this)\.\w+$/.test(path) || (ownName?.test(path) ?? isOwnImport(source, path));
}

function isFailure(statement: Node): boolean {
  if (statement.kind === "throw") return pathOf(kid(statement, 0)) === "AssertionError";
  return statement.kind === "call" && FAILURE.test(pathOf(statement));
}

/** A variable may change out of our sight, so only a written constant, or a flag in capitals, decides a branch. */
function truthIn(condition: Node, { values, source }: Place): boolean | undefined {
  const isFlag = namesOf(condition).every((name) => /^[A-Z][A-Z_]+$/.test(name));
  return truthOf(isFlag ? resolve(condition, values, source) : condition);
}

function leavesAfter(statement: Node, place: Place): "always" | "sometimes" | undefined {
  const node = unwrap(statement);
  const isExit = (node.kind === "call" && EXIT_CALL.test(pathOf(node))) || pathOf(kid(node, 0)) === "SystemExit";
  if (node.kind === "jump" || isExit) return "always";
  if (node.kind === "block") return node.kids.map((each) => leavesAfter(each, place)).find(Boolean);
  if (node.kind !== "if" || node.text === "while" || statementsOf(kid(node, 1)).some(isFailure)) return undefined;
  const [truth, leaves] = [truthIn(kid(node, 0), place), leavesAfter(kid(node, 1), place)];
  if (!leaves || truth === false) return undefined;
  return truth ? leaves : "sometimes";
}
