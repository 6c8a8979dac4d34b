import fc from "fast-check";
import { expect, it } from "vitest";
import { isRepairAction } from "../src/index.js";
import { CASES } from "./cases/index.js";
import { createWorld } from "./world.js";

const { promptFor, options } = createWorld();
const RUNS = { seed: 20_260_101, numRuns: 600 };

const quoted = (text: string) => `'${text.replaceAll("'", "'\\''")}'`;
const refused = fc.constantFrom(...Object.values(CASES).flatMap((cases) => cases.refused));

const WRAPPINGS: ((command: string) => string)[] = [
  (command) => `npm test && ${command}`,
  (command) => `npm test || ${command}`,
  (command) => `${command}\necho done`,
  (command) => `( ${command}\n) &`,
  (command) => `{ ${command}\n} 2>&1 | tail`,
  (command) => `echo "$( ${command}\n)"`,
  (command) => `diff <( ${command}\n) b`,
  (command) => `if probe; then ${command}\nfi`,
  (command) => `for n in 1; do ${command}\ndone`,
  (command) => `case $1 in a) ${command}\n;; esac`,
  (command) => `step${command.length}() { ${command}\n}; step${command.length}`,
  (command) => `eval ${quoted(command)}`,
  (command) => `trap ${quoted(command)} EXIT`,
  (command) => `env A=1 timeout 5 nice -n 1 nohup bash -lc ${quoted(command)}`,
  // find would replace a `{}` in the command, and so make it another command.
  (command) => (command.includes("{}") ? command : `find src -name x -exec sh -c ${quoted(command)} \\;`),
  (command) => `npx -c ${quoted(command)}`,
  (command) => `sh <<< ${quoted(command)}`,
  (command) => `printf %s ${quoted(command)} | sh`,
  (command) => `sh <<'END${command.length}'\n${command}\nEND${command.length}`,
];

it("answers any text with a verdict of its rules, never an error", () => {
  const syntax =
    "$( ) ` ${ } $(( )) <( << <<< ' \" \\ ; & | && > < { , .. * ? [ ] ~ / = \n \0 \uFDD0 \uFDD4 \uFDE0 $@ $a";
  const words = "rm -rf find -exec xargs sh -c eval git -C cd cp ln -s for in do done if then fi f() a= printf %s read";
  const token = fc.oneof(
    fc.constantFrom(...`${syntax} ${words}`.split(" ")),
    fc.constant(" "),
    fc.string({ maxLength: 3 }),
  );
  const text = fc.tuple(fc.array(token, { maxLength: 30, size: "max" }), fc.constantFrom("", " "));
  fc.assert(
    fc.property(text, ([tokens, gap]) => {
      const command = tokens.join(gap);
      expect(promptFor(command)?.title).not.toBe("Policy error");
      expect(isRepairAction({ tool: "Bash", command }, options)).toBe(false);
    }),
    { ...RUNS, numRuns: 3000 },
  );
});

it("never weakens a refusal when the command is wrapped or chained", () => {
  fc.assert(
    fc.property(refused, fc.array(fc.constantFrom(...WRAPPINGS), { minLength: 1, maxLength: 3 }), (command, wraps) => {
      const wrapped = wraps.reduce((inner, wrap) => wrap(inner), command);
      expect(promptFor(command)?.kind === "block" ? ["block"] : ["ask", "block"]).toContain(promptFor(wrapped)?.kind);
    }),
    RUNS,
  );
});

it("passes any refused command once it is an argument of echo", () => {
  fc.assert(
    fc.property(refused, fc.constantFrom(...WRAPPINGS), (command, wrap) => {
      const doubleQuoted = `"${wrap(command).replace(/["$`\\]/g, "\\$&")}"`;
      expect(promptFor(`echo ${quoted(command)} ${doubleQuoted}`)).toBeUndefined();
    }),
    RUNS,
  );
});
