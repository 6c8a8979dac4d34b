import type { HatchLanguage } from "./language.js";
import { PROVERS } from "./provers.js";
import { pythonConfig } from "./python-config.js";
import { python } from "./python.js";
import { rust } from "./rust/index.js";
import { scripts } from "./scripts.js";
import { tsconfig } from "./tsconfig.js";
import { typescript } from "./typescript/index.js";

export const HATCH_LANGUAGES: readonly HatchLanguage[] = [
  typescript,
  tsconfig,
  python,
  pythonConfig,
  rust,
  scripts,
  ...PROVERS,
];
