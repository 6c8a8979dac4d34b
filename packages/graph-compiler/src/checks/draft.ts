// A campaign as the rules see it: what was written, with each node's neighbours and contract looked up.
import { CONTRACTS, contractJsonSchema, type ContractName } from "@checkrein/contracts/results";
import type { Diagnostic, Path, Report } from "../diagnostics.js";
import { own } from "../engine/json.js";
import { fieldsOf } from "../engine/schemas.js";
import type { IrNode } from "../ir/schema.js";
import type { Shape, SoundIr } from "../ir/shape.js";
import { parseTier, tokensIn, type Tier } from "../ir/syntax.js";
import type { Binding, JsonSchema, Token } from "../plan.js";
import type { Surroundings } from "../surroundings.js";

export const BUILT_IN_CONTRACTS = Object.keys(CONTRACTS);

/** What a panel adds to each item that it leaves standing. */
const PANEL_FIELDS = ["kills", "cast", "unverified", "objections", "source"];

export class Draft {
  readonly ir: SoundIr;
  readonly nodes: DraftNode[];
  readonly surroundings: Surroundings;
  readonly report: Report;
  readonly isWritten: Shape["isWritten"];
  /** Of two with one id, the first. */
  readonly nodesById: ReadonlyMap<string, DraftNode>;
  readonly #schemas = new Map<string, JsonSchema | undefined>();

  constructor({ ir, isWritten }: Shape, surroundings: Surroundings, report: Report) {
    this.ir = ir;
    this.surroundings = surroundings;
    this.report = report;
    this.isWritten = isWritten;
    this.nodes = ir.nodes.map((node, index) => new DraftNode(node, index, this));
    this.nodesById = new Map(this.nodes.map((node) => [node.id, node] as const).reverse());
  }

  schemaOf(contract: string): JsonSchema | undefined {
    if (!this.#schemas.has(contract)) {
      const isBuiltIn = (name: string): name is ContractName => BUILT_IN_CONTRACTS.includes(name);
      const schema =
        this.surroundings.contract?.(contract) ?? (isBuiltIn(contract) ? contractJsonSchema(contract) : undefined);
      // Hosts refuse the name of a draft that they do not know.
      const kept = schema && Object.entries(schema).filter(([keyword]) => keyword !== "$schema" && keyword !== "$id");
      this.#schemas.set(contract, kept && Object.fromEntries(kept));
    }
    return this.#schemas.get(contract);
  }
}

export class DraftNode {
  readonly ir: Partial<IrNode>;
  readonly index: number;
  readonly draft: Draft;
  readonly id: string;
  readonly kind: "agent" | "parked" | "reduce";
  readonly tier: Tier | undefined;
  readonly tokens: { written: string; token?: Token; path: Path }[];

  constructor(ir: Partial<IrNode>, index: number, draft: Draft) {
    this.ir = ir;
    this.index = index;
    this.draft = draft;
    this.id = ir.id ?? "";
    this.kind = this.has("reduce") ? "reduce" : (ir.actor ?? "agent") === "agent" ? "agent" : "parked";
    this.tier = parseTier(ir.verify);
    const texts = [
      [["prompt"], ir.prompt],
      [["release", "instructions"], this.kind === "parked" ? ir.release?.instructions : ""],
    ] as const;
    this.tokens = texts.flatMap(([path, text = ""]) => tokensIn(text).map((found) => ({ ...found, path })));
  }

  /** Whether the author wrote this field, right or wrong. */
  has(...path: string[]): boolean {
    return this.draft.isWritten(["nodes", this.index, ...path]);
  }

  /** `at` is a field, or a path to one. */
  report(code: Diagnostic["code"], at: string | Path, message: string, fix: string): void {
    this.draft.report(code, ["nodes", this.index, ...[at].flat()], message, fix);
  }

  uses(of: Token["of"], name?: string): boolean {
    return this.tokens.some(({ token }) => token?.of === of && (name === undefined || token.name === name));
  }

  get earlierNodes(): DraftNode[] {
    return this.draft.nodes.slice(0, this.index);
  }

  earlier(id: string | undefined): DraftNode | undefined {
    const node = id === undefined ? undefined : this.draft.nodesById.get(id);
    return node && node.index < this.index ? node : undefined;
  }

  /** The nodes whose results it depends on. */
  get needs(): DraftNode[] {
    const { after, verifies, reduce, honors = [] } = this.ir;
    const deciders = honors.flatMap((id) => this.earlierNodes.filter(({ ir }) => ir.decides === id));
    return [...new Set([...[after, verifies, reduce?.from].flatMap((id) => this.earlier(id) ?? []), ...deciders])];
  }

  /** Those, and all that they depend on in turn. */
  get ancestors(): Set<DraftNode> {
    const found = new Set(this.needs);
    for (const node of found) for (const need of node.needs) found.add(need);
    return found;
  }

  get refuters(): number {
    return this.tier && "refuters" in this.tier ? this.tier.refuters : 0;
  }

  get isRefuting(): boolean {
    return this.tier?.kind === "skeptic" || this.tier?.kind === "panel";
  }

  get isGuard(): boolean {
    return this.ir.independent === true && this.has("verifies") && this.has("haltWhen");
  }

  get shape(): "object" | "objects" | "items" {
    if (this.kind === "reduce" || this.isRefuting || this.has("repeat")) return "items";
    return this.has("foreach") ? "objects" : "object";
  }

  get contract(): string | undefined {
    return this.kind === "reduce" ? this.earlier(this.ir.reduce?.from)?.contract : this.ir.contract;
  }

  get schema(): JsonSchema | undefined {
    return this.contract === undefined ? undefined : this.draft.schemaOf(this.contract);
  }

  /** The contract's. Undefined where an error elsewhere leaves them unknown. */
  get fields(): Map<string, JsonSchema> | undefined {
    return this.schema && fieldsOf(this.schema, this.schema);
  }

  /** Those of the items that it judges, discovers or reduces. Undefined where an error elsewhere leaves them unknown. */
  get itemFields(): Map<string, JsonSchema> | undefined {
    const source = this.earlier(this.ir.reduce?.from);
    if (source?.shape === "items") {
      const inherited = source.itemFields;
      return inherited && source.isRefuting
        ? new Map([...inherited, ...PANEL_FIELDS.map((name): [string, JsonSchema] => [name, {}])])
        : inherited;
    }
    const list = this.fields?.get((this.kind === "reduce" ? this.ir.reduce?.over : this.ir.verifyOver) ?? "");
    return list && fieldsOf(list.items, this.schema ?? {});
  }

  /** The node's own settings, over its role's, over the defaults. */
  get binding(): Binding {
    const { roles, defaults = {} } = this.draft.ir;
    return [own(roles, this.ir.role) ?? {}, this.ir].reduce(over, defaults);
  }
}

/** One host's model means nothing to another. */
function over(lower: Binding, upper: Binding): Binding {
  const isOtherHost = upper.host !== undefined && upper.host !== lower.host;
  return {
    host: upper.host ?? lower.host,
    model: upper.model ?? (isOtherHost ? undefined : lower.model),
    effort: upper.effort ?? lower.effort,
    agentType: upper.agentType ?? lower.agentType,
  };
}
