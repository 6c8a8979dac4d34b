// The first example of a README, as a program, with the output that its comments promise.
import ts from "typescript";

/** How a value starts, as in `// "pass"` or `// [1, 2]`. Any other comment on a bare expression is prose. */
const VALUE = /^(["[{\d]|true\b|false\b|null\b)/;

/**
 * The comments after a `console.log(…)` are the lines that it prints, and that after a bare expression is its value.
 * `…` stands for any text. Quotes and spaces do not count.
 */
export function exampleIn(readme: string) {
  const [, language, code] = /^```(ts|js)\n(.*?)^```/ms.exec(readme) ?? [];
  if (code === undefined) throw new Error("The README has no example in TypeScript or JavaScript.");

  const source = ts.createSourceFile("example.ts", code, ts.ScriptTarget.Latest, true);
  const promised: string[] = [];
  let [printing, copied] = ["", 0];
  const visit = (node: ts.Node): void => {
    ts.forEachChild(node, visit);
    if (!ts.isExpressionStatement(node)) return;
    const expression = node.expression.getText();
    const comments =
      /^ *\/\/.*|^(\n *\/\/.*)+/
        .exec(code.slice(node.end))?.[0]
        .trim()
        .split(/^\s*\/\/ ?/m)
        .slice(1) ?? [];
    const isLog = expression.startsWith("console.log(");
    if (!isLog && !VALUE.test(comments[0] ?? "")) return;
    promised.push(...comments.map((comment) => comment.trim()));
    if (isLog) return;
    printing += `${code.slice(copied, node.getStart())}console.log(JSON.stringify(${expression}));`;
    copied = node.end;
  };
  visit(source);

  const compilerOptions = { target: ts.ScriptTarget.ES2023, module: ts.ModuleKind.ESNext };
  return {
    /** As it is written, if it has types to check. */
    typed: language === "ts" ? code : "",
    program: ts.transpileModule(printing + code.slice(copied), { compilerOptions }).outputText,
    promised,
    /** The first promise that the output does not keep, taking them in order. */
    brokenBy: (output: string) => {
      const lines = bare(output).split("\n");
      return promised.find((promise) => {
        const parts = bare(promise)
          .split("…")
          .map((part) => part.replace(/\W/g, "\\$&"));
        const index = lines.findIndex((line) => new RegExp(`^${parts.join(".*")}$`).test(line));
        return lines.splice(0, index + 1).length === 0;
      });
    },
  };
}

const bare = (text: string) => text.replace(/[" ]/g, "");
