// The ways in which test code puts something of its own in the place of a real function.
import { moduleLoadedBy } from "./sources.js";
import { argumentsOf, declaredBy, keyOf, kid, lastName, pathOf, stringOf, walk, type Node } from "./syntax.js";

export interface Replacement {
  /** What is replaced, as a dotted path. */
  path: string;
  node: Node;
  /** A declaration that hides the name, and leaves the real thing alone. */
  isShadow: boolean;
}

/** Calls that take the target as `"a.b.c"`, or as an object and the name of a member. */
const PATCH = /(^|\.)(patch(\.object)?|setattr|stub|stubGlobal|replace|replaceProperty|defineProperty|mock\.method)$/;
/** A spy calls through, until it is given something else to do. */
const SPY_OVERRIDE = /(^|\.)spyOn\.mock(Implementation|ReturnValue|ResolvedValue|RejectedValue)(Once)?$/;

export function replacementsIn(root: Node): Replacement[] {
  const found: Replacement[] = [];
  walk(root, (node) => {
    const target = node.kind === "assign" ? kid(node, 0) : undefined;
    if (target?.kind === "member" || target?.kind === "index") {
      found.push({ path: pathOf(target), node, isShadow: false });
    } else if (node.kind === "call" && pathOf(node) === "Object.assign") {
      const members = kid(node, 2).kids.filter(({ kind }) => kind === "pair");
      found.push(...members.map((pair) => ({ path: `${pathOf(kid(node, 1))}.${keyOf(pair)}`, node, isShadow: false })));
    } else if (node.kind === "call") {
      const path = patchedBy(node);
      if (path) found.push({ path, node, isShadow: false });
    } else if (node.kind === "function" || node.kind === "group" || (target && !moduleLoadedBy(kid(node, 1)))) {
      found.push(...declaredBy(node).map((path) => ({ path, node, isShadow: true })));
    }
  });
  return found;
}

function patchedBy(call: Node): string | undefined {
  const path = pathOf(call);
  const isSpy = SPY_OVERRIDE.test(path);
  if (!isSpy && (!PATCH.test(path) || (lastName(path) === "replace" && !/^(sinon|sandbox|td)\./.test(path))))
    return undefined;
  if (path.endsWith("mock.method") && call.kids.length < 4) return undefined;
  const [owner, name] = argumentsOf(isSpy ? kid(kid(call, 0), 0) : call);
  if (!owner || call.kids.some((value) => value.kind === "pair" && kid(value, 0).text === "wraps")) return undefined;
  if (owner.text === "template") return stringOf(kid(owner, -1));
  const member = name && stringOf(name);
  return stringOf(owner) ?? (member === undefined ? undefined : `${pathOf(owner)}.${member}`);
}
