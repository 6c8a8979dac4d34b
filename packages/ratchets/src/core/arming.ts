import type { InspectionContext, Inspector, Ratchet, TreeReader } from "@checkrein/contracts";

/** Whether a tree holds a ratchet's baseline. */
export async function isArmed({ files: [baseline] }: Ratchet, tree: TreeReader): Promise<boolean> {
  return baseline !== undefined && (await tree.read(baseline, Infinity)) !== undefined;
}

/** Leaves some of an inspector's categories to a ratchet once that is armed, so that one fault is one finding. */
export function yieldTo<Context extends InspectionContext>(
  ratchet: Ratchet,
  categories: readonly string[],
  inspector: Inspector<Context>,
): Inspector<Context> {
  return {
    name: inspector.name,
    async inspect(change, context) {
      const findings = await inspector.inspect(change, context);
      const others = findings.filter(({ category }) => !categories.includes(category));
      // At the base, since a baseline that is new in this change takes in whatever the change added.
      return others.length < findings.length && (await isArmed(ratchet, change.base)) ? others : findings;
    },
  };
}
