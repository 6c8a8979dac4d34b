// Which paths are tests, by each ecosystem's habits and then by the config.
import { HARNESS_FILE, type Config, type FileRole } from "@checkrein/contracts";
import { matcherFor } from "@checkrein/contracts/globs";
import { isProse } from "./paths.js";

const TEST_FOLDER =
  /(^|\/)(tests?|specs?|e2e|testdata|(__)?(fixtures|mocks|snapshots)(__)?|__tests?__|test[-_]?(utils|helpers|support|data)|[\w.]+\.Tests?)\//;

const TEST_NAMES = [
  /[._-](test|spec)(-d)?\.\w+$/,
  /\.cy\.[jt]sx?$/,
  /^(test|tests)\.\w+$/,
  /^test_.*\.(py|rb|c|cc|cpp)$/,
  /^test-.*\.[cm]?[jt]s$/,
  /_tests\.(py|rs)$/,
  /[a-z](Tests?|Spec|IT)\.(java|kt|scala|groovy|cs|fs|swift|php)$/,
  /\.(snap|ambr|golden|bats)$/,
];

const HELPER_NAME = /^((test|spec)[-_]?(utils?|helpers?|data)|fixtures?)\.\w+$/i;

const TEST_CONFIG_NAMES = [
  /^(conftest\.py|\.?pytest\.(ini|toml)|noxfile\.py|(site|user)customize\.py)$/,
  /^(jest|vitest|playwright|cypress|karma|ava|wdio)[.-]([\w-]+\.)*(config|conf|setup|workspace|projects)\.\w+$/,
  /^(setup[-_.]?tests?|tests?[-_.]?setup|global[-_.]?(setup|teardown))\.\w+$/i,
  /^(\.mocharc(\.\w+)?|\.taprc|\.rspec|nextest\.toml|phpunit\.xml(\.dist)?)$/,
  /^run[-_]?tests?(\.\w+)?$/,
];

/** `python -m` looks in the current folder first. */
const RUNNER_STAND_IN = /^(unittest|pytest)(\.py|\/__(init|main)__\.py)$/;

/** By its name alone, wherever it is. */
export function isNamedAsTest(file: string): boolean {
  const name = file.slice(file.lastIndexOf("/") + 1);
  return TEST_NAMES.some((pattern) => pattern.test(name));
}

export function roleFinder({ tests }: Config): (file: string) => FileRole {
  const [isIncluded, isExcluded] = [matcherFor(tests.include), matcherFor(tests.exclude)];
  return (file) => {
    const name = file.slice(file.lastIndexOf("/") + 1);
    if (isExcluded(file)) return isProse(file) ? "prose" : "code";
    if (file === HARNESS_FILE || RUNNER_STAND_IN.test(file) || TEST_CONFIG_NAMES.some((pattern) => pattern.test(name)))
      return "test-config";
    if (isIncluded(file)) return "test";
    if (isProse(file)) return "prose";
    // A workflow called test.yml is not a test.
    if (file.startsWith(".")) return "code";
    return TEST_FOLDER.test(file) || HELPER_NAME.test(name) || isNamedAsTest(file) ? "test" : "code";
  };
}
