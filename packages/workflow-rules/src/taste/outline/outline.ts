import type { DeclarationKind } from "@checkrein/contracts/workflow";

/** Something that was found in a text. */
export interface Spot {
  name: string;
  /** Its offset. */
  at: number;
}

export interface Declaration extends Spot {
  kind: DeclarationKind;
  isExported: boolean;
}

export interface Call extends Spot {
  /** The module that the function was imported from. */
  from?: string;
}

/** What the rules ask about a file. Only JavaScript and TypeScript have more than declarations. */
export interface Outline {
  /** Those at the top level. */
  declarations: Declaration[];
  calls: Call[];
  imports: Spot[];
  directives: Spot[];
}

export function emptyOutline(): Outline {
  return { declarations: [], calls: [], imports: [], directives: [] };
}

/** What `after` has more of than `before`. Things are told apart by name, so one that only moves is not new. */
export function addedTo<Found extends Spot>(before: readonly Spot[], after: readonly Found[]): Found[] {
  const old = new Map<string, number>();
  for (const { name } of before) old.set(name, (old.get(name) ?? 0) + 1);
  return after.filter(({ name }) => {
    const left = old.get(name) ?? 0;
    old.set(name, left - 1);
    return left <= 0;
  });
}
