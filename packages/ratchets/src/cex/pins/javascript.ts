import { posix } from "node:path";
import { quoteForShell } from "@checkrein/workspace";
import { jsRunnerOf, type JsRunner } from "../../core/js-runner.js";
import { javascript } from "../../languages/javascript/index.js";
import type { TestCase } from "../../languages/language.js";
import type { SourceText } from "../../proof/languages/language.js";
import { parseSource, type Source } from "../../sources.js";
import { keyOf, stringOf, type Node } from "../../syntax.js";
import { idsIn } from "../ledger.js";
import { stringLiteral, tokensIn, type Literal } from "../literals.js";
import type { PinLanguage } from "./language.js";
import { readTest } from "./tree-body.js";

const parse = ({ path, text }: SourceText): Promise<Source | undefined> => parseSource({ path, role: "test" }, text);

export const javascriptPins: PinLanguage = {
  name: "JavaScript or TypeScript",
  files: /\.([cm]?[jt]s|[jt]sx)$/,
  comment: "//",
  skeleton: (name, body) => `test("${name}", () => {\n  ${body}\n});`,
  async whyUnread({ path, text }, { module }, { change }) {
    // A runner has already run the property's own file, whatever it is called.
    const isRun =
      `/${path}`.endsWith(`/${module ?? ""}`) || (await javascript.isDiscovered(path, text, change.current));
    return isRun ? undefined : "is not named as a test file, so no runner finds it";
  },
  async testsNamed(name, text) {
    const source = await parse(text);
    const isFocused = ({ marks }: TestCase): boolean => marks.some(({ category }) => category === "test.focused");
    return source?.tests
      .filter(({ titles }) => titles.at(-1) === name || titles.join(" > ") === name)
      .map((test) => {
        const read = readTest(test, source, literalsOf);
        const isShutOut = !isFocused(test) && source.tests.some(isFocused);
        return { ...read, fault: read.fault ?? (isShutOut ? "is shut out by an `.only` in its file" : undefined) };
      });
  },
  command({ file, testName }, _, context) {
    const { runner, folder } = jsRunnerOf(file, context);
    const [target, id = ""] = [quoteForShell(posix.relative(folder, file)), idsIn(testName)[0]];
    // Only these runners' output can be read.
    const commands: Partial<Record<JsRunner, string>> = {
      vitest: `npx --no-install vitest run ${target} -t ${id}`,
      jest: `npx --no-install jest --runTestsByPath ${target} -t ${id}`,
      "node:test": `node --test --test-name-pattern=${id} ${target}`,
    };
    const run = runner && commands[runner];
    return run === undefined ? undefined : { run, folder };
  },
  async failedInTest(output, text) {
    // A runner that compiles modules itself leaves a missing export undefined, where Node would refuse to load the file.
    const imports = (await parse(text))?.imports;
    const missing = Array.from(
      output.matchAll(/(?:\(0\s*, *[\w$]+\.|TypeError: )([\w$]+)\)? is not a (?:function|constructor)/g),
    );
    return missing.some(([, name = ""]) => imports?.has(name)) ? false : undefined;
  },
};

function literalsOf(node: Node): Literal[] {
  if (node.kind === "pair") return /^[\w$]+$/.test(keyOf(node)) ? [] : [stringLiteral(keyOf(node))];
  const string = stringOf(node);
  if (string !== undefined) return [stringLiteral(string)];
  return /^(literal|name|member)$/.test(node.kind) ? tokensIn(node.text) : [];
}
