// Which tests answer for an attack class, in each language.
import { TestReader, isHollow } from "../assertions/collect.js";
import { aikenTests } from "../proof/languages/aiken/syntax.js";
import type { SourceText } from "../proof/languages/language.js";
import { parseSource } from "../sources.js";
import { declaredBy, findAll, lineAt, namedFunction, namesOf } from "../syntax.js";

export interface Answer {
  id: string;
  file: string;
  line: number;
  /** Why it does not count. */
  fault?: "is skipped" | "cannot fail" | "is expected to fail";
  hasGenerator: boolean;
}

interface AnswerRule {
  /** The files that may hold such tests. With none of them, the taxonomy is dormant. */
  files: RegExp;
  /** How to write one. */
  howTo: (id: string) => string;
  answers(source: SourceText, ids: readonly string[]): Answer[] | Promise<Answer[]>;
}

const GENERATOR_MODULE = /^(fast-check|@fast-check\/.*)$/;

export const ANSWER_RULES: Record<string, AnswerRule | undefined> = {
  aiken: {
    files: /\.ak$/,
    howTo: (id) => `Write \`test ${id}\``,
    // A `fail` test counts: that the validator refuses is the very thing to show.
    answers: ({ path: file, text }, ids) =>
      (aikenTests(text) ?? [])
        .filter(({ name }) => ids.includes(name))
        .map(({ name, keyword, isVacuous, hasGenerator }) => ({
          id: name,
          file,
          line: keyword.line,
          hasGenerator,
          ...(isVacuous && { fault: "cannot fail" }),
        })),
  },
  typescript: {
    files: /\.(test|spec)\.([cm]?ts|tsx)$|(^|\/)(tests?|__tests__)\/.*\.([cm]?ts|tsx)$/,
    howTo: (id) => `Write a test with ${id} in its title`,
    answers: typescriptAnswers,
  },
};

async function typescriptAnswers({ path: file, text }: SourceText, ids: readonly string[]): Promise<Answer[]> {
  const source = await parseSource({ path: file, role: "test" }, text);
  if (!source) return [];
  const reader = new TestReader([source]);
  const declarations = findAll(source.root, (node) => declaredBy(node).length > 0);
  const declared = new Set(declarations.flatMap(declaredBy));
  return source.tests.flatMap((test) => {
    const used = namesOf(test.node);
    const words = test.titles.join(" ").split(/[^\p{L}\p{N}_-]+/u);
    const named = ids.filter((id) => words.includes(id) || (declared.has(id) && used.includes(id)));
    if (named.length === 0) return [];

    const behaviour = reader.read(test, source);
    const marks = [...test.marks, ...behaviour.marks].map(({ category }) => category);
    const fault = marks.includes("test.skipped")
      ? "is skipped"
      : marks.includes("test.inverted")
        ? "is expected to fail"
        : isHollow(behaviour)
          ? "cannot fail"
          : undefined;
    const reached = declarations.filter((node) => used.includes(namedFunction(node)?.name ?? declaredBy(node).join()));
    const hasGenerator = [...used, ...reached.flatMap(namesOf)].some((name) =>
      GENERATOR_MODULE.test(source.imports.get(name)?.module ?? ""),
    );
    return named.map((id): Answer => ({ id, file, line: lineAt(text, test.node.start), fault, hasGenerator }));
  });
}
