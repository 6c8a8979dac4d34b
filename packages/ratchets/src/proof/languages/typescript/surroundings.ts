// What a hatch is known by: the declarations around it, and the tokens of its statement.
import { isTree, type Estree } from "../../../languages/javascript/estree.js";
import type { Span } from "../../../syntax.js";
import type { Hatch } from "../language.js";

type Identity = Pick<Hatch, "scope" | "tokens" | "shape" | "part">;

const STATEMENT =
  /(?<!Block|TypeParameter)(Statement|Declaration|Definition)$|^(TSDeclareFunction|AccessorProperty|TSExportAssignment)$/;
const NAMED =
  /^(Function|Class|TS(Interface|TypeAlias|Enum|Module))Declaration$|^TSDeclareFunction$|Definition$|^AccessorProperty$/;
const PART =
  /^(Property|Identifier|RestElement|VariableDeclarator|JSXAttribute|TS(\w+Signature|TypeParameter|AsExpression|TypeAssertion|NonNullExpression))$/;
const FUNCTION = /FunctionExpression$/;

export function child(node: Estree | undefined, key: string): Estree | undefined {
  const value = node?.[key];
  return isTree(value) ? value : undefined;
}

function firstChild(node: Estree | undefined, key: string): Estree | undefined {
  const list = node?.[key];
  const first: unknown = Array.isArray(list) ? list[0] : undefined;
  return isTree(first) ? first : undefined;
}

/** Of one file. */
export class Surroundings {
  readonly #keys: Record<string, string[]>;
  readonly #printed = new Map<Estree, string>();

  constructor(visitorKeys: Record<string, string[]>) {
    this.#keys = visitorKeys;
  }

  /** Visits parents first. Returning false leaves a node's children out. */
  walk(root: Estree, visit: (node: Estree, ancestors: Estree[]) => unknown): void {
    const ancestors: Estree[] = [];
    const enter = (node: unknown): void => {
      if (!isTree(node) || visit(node, ancestors) === false) return;
      ancestors.push(node);
      for (const key of this.#keys[node.type] ?? []) {
        const value = node[key];
        if (Array.isArray(value)) value.forEach(enter);
        else if (value) enter(value);
      }
      ancestors.pop();
    };
    enter(root);
  }

  /** `trail` leads from the program to the hatch. */
  ofNode(trail: Estree[]): Identity {
    const at = trail.findLastIndex(({ type }) => STATEMENT.test(type));
    const [statement, next] = trail.slice(Math.max(at, 0));
    const part = trail.slice(at + 1).findLast(({ type }) => PART.test(type));
    const name = statement && nameOf(statement.type === "VariableDeclaration" && next ? next : statement, trail);
    const tokens = statement ? this.#print(statement) : "";
    return {
      scope: trail.flatMap((node) => nameOf(node, trail) ?? []).join("."),
      tokens,
      shape: name === undefined ? undefined : tokens.replaceAll(` '${name}'`, ""),
      part: part && (part.type === "VariableDeclarator" ? nameOf(part, trail) : this.#print(part)),
    };
  }

  /** A directive belongs to the code that follows it. */
  ofComment(program: Estree, comment: Span): Identity {
    let [holder, following]: Estree[][] = [[program], []];
    this.walk(program, (node, ancestors) => {
      if (following?.length || node.end <= comment.start) return false;
      if (node.start >= comment.end && node !== program) following = [...ancestors, node];
      else holder = [...ancestors, node];
      return true;
    });
    const trail = following?.length ? following : (holder ?? []);
    // Down to what is declared, so that the name is part of the scope.
    for (let inner = declaredBy(trail.at(-1)); inner; inner = declaredBy(inner)) trail.push(inner);
    return this.ofNode(trail);
  }

  /** Names, values and operators, without what a formatter may change: quotes, brackets, commas and spaces. */
  #print(root: Estree): string {
    const known = this.#printed.get(root);
    if (known !== undefined) return known;
    let tokens = "";
    this.walk(root, (node, ancestors) => {
      tokens += isForeignMember(node, ancestors.at(-1)) ? ` .${wordOf(node).trim()}` : wordOf(node);
    });
    this.#printed.set(root, tokens);
    return tokens;
  }
}

/** The `get` of `rows.get`, which must stay in the shape of a method of that name. */
function isForeignMember(node: Estree, parent: Estree | undefined): boolean {
  return (
    parent?.type === "MemberExpression" &&
    parent.property === node &&
    child(parent, "object")?.type !== "ThisExpression"
  );
}

function declaredBy(node: Estree | undefined): Estree | undefined {
  return firstChild(node, "declarations") ?? child(node, "declaration");
}

function wordOf(node: Estree): string {
  switch (node.type) {
    case "Identifier":
    case "PrivateIdentifier":
    case "JSXIdentifier":
      return ` '${String(node.name)}'`;
    case "Literal":
    case "JSXText": {
      const text = String(node.value).replace(/\s+/g, "");
      return text && ` '${text}'`;
    }
    case "TemplateElement":
      return ` '${(node.value as { raw: string }).raw.replace(/\s+/g, "")}'`;
    // Without this one, a new `!` leaves the identity of those around it as it was.
    case "TSNonNullExpression":
    case "EmptyStatement":
    case "JSXExpressionContainer":
    case "TSUnionType":
    case "TSIntersectionType":
      return "";
    default:
      return ` ${node.type}${typeof node.operator === "string" ? node.operator : ""}`;
  }
}

/** Local variables name nothing, since renaming them is everyday work. A test is named by its title. */
function nameOf(node: Estree, trail: Estree[]): string | undefined {
  const next = trail[trail.indexOf(node) + 1];
  if (node.type === "CallExpression") {
    const title = firstChild(node, "arguments");
    const isTitled = typeof title?.value === "string" && FUNCTION.test(next?.type ?? "");
    return isTitled ? JSON.stringify(title.value) : undefined;
  }
  const holdsFunction = FUNCTION.test((child(node, "init") ?? child(node, "value"))?.type ?? "");
  const isTopLevel = (): boolean => !trail.slice(0, trail.indexOf(node)).some(({ type }) => type === "BlockStatement");
  const isNamed =
    NAMED.test(node.type) ||
    (node.type === "Property" && holdsFunction) ||
    (node.type === "VariableDeclarator" && (holdsFunction || isTopLevel()));
  const name = isNamed ? (child(node, "id") ?? child(node, "key")) : undefined;
  const text = name?.name ?? name?.value;
  return typeof text === "string" ? text : undefined;
}
