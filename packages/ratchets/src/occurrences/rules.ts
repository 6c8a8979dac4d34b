// What a ratchet that keeps occurrences is made from.
import type { RatchetContext, TreeReader } from "@checkrein/contracts";
import type { Category, Hatch, SourceText } from "../proof/languages/language.js";

export interface OccurrenceRules {
  name: string;
  summary: string;
  /** What one occurrence is called. */
  noun: string;
  categories: Record<string, Category>;
  reads(path: string, context: RatchetContext): boolean;
  promptsArming(source: SourceText): boolean;
  /** Undefined for text that does not parse. */
  find(source: SourceText, tree: Pick<TreeReader, "read" | "search">): Promise<Hatch[] | undefined>;
}
