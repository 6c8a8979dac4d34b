import type { Change, InspectionContext, Inspector, Ratchet } from "@checkrein/contracts";

/** Whether the working tree holds a ratchet's baseline. */
export async function isArmed({ files: [baseline] }: Ratchet, { current }: Change): Promise<boolean> {
  return baseline !== undefined && (await current.read(baseline, Infinity)) !== undefined;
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
      return others.length < findings.length && (await isArmed(ratchet, change)) ? others : findings;
    },
  };
}
