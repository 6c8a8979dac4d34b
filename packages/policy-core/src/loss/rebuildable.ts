// What a build, an install or a test run makes again, told by its name.
import { LOCAL_FOLDER } from "@checkrein/contracts";
import { display } from "../marks.js";
import { segmentsOf } from "../paths/names.js";
import { isAmong } from "../words.js";

/** Only tools make these. */
const TOOL_OUTPUT =
  "node_modules bower_components __pycache__ .pytest_cache .mypy_cache .ruff_cache .tox .nox .hypothesis .venv " +
  ".next .nuxt .turbo .svelte-kit .astro .angular .parcel-cache .vite .docusaurus .expo .gradle .dart_tool .nx " +
  ".nyc_output .eslintcache .stylelintcache .sass-cache .pnpm-store .ipynb_checkpoints .DS_Store Thumbs.db " +
  ".coverage htmlcov DerivedData CMakeFiles CMakeCache.txt .zig-cache .stack-work";
const TOOL_SUFFIX = /\.(py[co]|tsbuildinfo|egg-info)$/;

/** A build usually makes these, but a person may keep work under the same name. */
const BUILD_OUTPUT =
  "dist build _build .build out .output target coverage .cache venv storybook-static playwright-report test-results";

/** These are disposable where git is told to ignore them. */
const IGNORED_OUTPUT =
  "tmp .tmp temp .temp cache log logs bin obj lib es esm cjs deps vendor Pods env gen generated __generated__ " +
  "public site _site reports artifacts debug release Debug Release .terraform .serverless .yarn .wrangler " +
  "package-lock.json yarn.lock pnpm-lock.yaml Cargo.lock junit.xml coverage.xml lcov.info next-env.d.ts";
const IGNORED_SUFFIX =
  /(\.(log(\.\d+)?|tmp|temp|cache|pid|sock|o|a|so|dylib|dll|exe|obj|class|jar|war|whl|tgz|map|d\.ts|min\.js|out|prof|lcov|orig|rej|sw[op])|~)$|^(cmake-)?(build|dist)-|[-_.]cache$/;

export function isToolOutput(path: string): boolean {
  return segmentsOf(display(path)).some((name) => isAmong(name, TOOL_OUTPUT) || TOOL_SUFFIX.test(name));
}

export function isBuildFolder(name: string): boolean {
  return isAmong(name, BUILD_OUTPUT);
}

/** For a path that git ignores, from the repository's root. */
export function isRebuildable(path: string): boolean {
  const names = segmentsOf(path);
  const last = names.at(-1) ?? "";
  const isOutput = isAmong(last, IGNORED_OUTPUT) || IGNORED_SUFFIX.test(last) || path.includes(LOCAL_FOLDER);
  return isOutput || isToolOutput(path) || names.some((name) => isBuildFolder(name) || isAmong(name, "tmp log logs"));
}
