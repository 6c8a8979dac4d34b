import { go } from "./go/index.js";
import { javascript } from "./javascript/index.js";
import type { Language } from "./language.js";
import { python } from "./python/index.js";
import { rust } from "./rust/index.js";

const BY_EXTENSION: [RegExp, Language][] = [
  [/\.([cm]?[jt]s|[jt]sx)$/, javascript],
  [/\.py$/, python],
  [/\.go$/, go],
  [/\.rs$/, rust],
];

export function languageOf(path: string): Language | undefined {
  return BY_EXTENSION.find(([extension]) => extension.test(path))?.[1];
}
