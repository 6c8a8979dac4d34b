// The cheapest escape is never to state a property. Each declared class of attack needs a test, or a reason.
import { count, nearest } from "@checkrein/contracts";
import type { Assessment, Finding, Ratchet, RatchetContext, Sighting } from "@checkrein/contracts";
import { ANSWER_RULES, type Answer } from "./answers.js";
import { catalogue } from "./catalogue.js";
import { attacksManifest, type AttackClass, type Taxonomy } from "./manifest.js";

const FILE = attacksManifest.path;

/** Attack classes, each of which needs a test that can fail. The manifest arms it. */
export const attacksRatchet: Ratchet = {
  name: "attacks",
  summary: "classes of attack that need a test",
  files: [FILE],
  async scan(context) {
    const found: Sighting[] = [];
    for (const taxonomy of attacksManifest.read(context) ?? []) {
      for (const { id, file, line, fault } of (await answersTo(taxonomy, context)) ?? [])
        found.push({
          category: "attack.test",
          file,
          line,
          text: fault ? `${id}, which ${fault}` : id,
          id: idOf(taxonomy, id),
        });
    }
    return { found };
  },
  check,
  record(context, { mode, isNamed }) {
    if (mode === "tighten" || !isNamed || attacksManifest.read(context)) return Promise.resolve(undefined);
    return Promise.resolve({
      files: { [FILE]: `${JSON.stringify({ version: 1, taxonomies: catalogue() }, null, 2)}\n` },
      remarks: [
        "Each class now needs a test of its name, or a waiver. Delete those that cannot apply before you commit.",
      ],
    });
  },
  loosenings(file, before, after) {
    const idsIn = (text: string): string[] =>
      attacksManifest.parse(text).flatMap((taxonomy) => taxonomy.classes.map(({ id }) => idOf(taxonomy, id)));
    const kept = new Set(idsIn(after));
    return idsIn(before)
      .filter((id) => !kept.has(id))
      .map((id) => ({
        id: `ratchet:${file}:${id}`,
        category: "ratchet.loosened",
        status: "red",
        file,
        message: `It no longer lists ${id}.`,
      }));
  },
};

const idOf = ({ language }: Taxonomy, id: string): string => `attack:${language}:${id}`;

async function check(context: RatchetContext): Promise<Assessment> {
  const taxonomies = attacksManifest.read(context);
  if (!taxonomies) {
    const applies = context.scope === "project" && (await context.list()).some((path) => path.endsWith(".ak"));
    return { standing: applies ? "not-armed" : "dormant", findings: [] };
  }
  const [findings, remarks]: [Finding[], string[]] = [[], []];
  for (const taxonomy of taxonomies) {
    if (!Object.hasOwn(ANSWER_RULES, taxonomy.language)) findings.push(notCovered(taxonomy));
    const answers = await answersTo(taxonomy, context);
    if (!answers) continue;
    findings.push(...taxonomy.classes.flatMap((attack) => judge(taxonomy, attack, answers)));
    const tested = new Set(answers.flatMap(({ id, fault }) => (fault ? [] : id)));
    remarks.push(`${taxonomy.language}: ${count(tested.size, "tested attack")}, of ${taxonomy.classes.length}.`);
  }
  return { standing: findings.length + remarks.length > 0 ? "armed" : "dormant", findings, remarks };
}

/** Undefined if the project does not have the taxonomy's language. */
async function answersTo({ language, classes }: Taxonomy, context: RatchetContext): Promise<Answer[] | undefined> {
  const rule = Object.hasOwn(ANSWER_RULES, language) ? ANSWER_RULES[language] : undefined;
  const paths = rule ? (await context.list()).filter((path) => rule.files.test(path)) : [];
  if (!rule || paths.length === 0) return undefined;
  const ids = classes.map(({ id }) => id);
  const answers: Answer[] = [];
  for (const path of paths) {
    const text = context.read(path) ?? "";
    if (ids.some((id) => text.includes(id))) answers.push(...(await rule.answers({ path, text }, ids)));
  }
  return answers;
}

function judge(taxonomy: Taxonomy, { id, property, fuzz }: AttackClass, all: Answer[]): Finding[] {
  const about = { id: idOf(taxonomy, id), file: FILE };
  const answers = all.filter((answer) => answer.id === id);
  const [sound] = answers.filter(({ fault }) => !fault).sort((a, b) => Number(b.hasGenerator) - Number(a.hasGenerator));
  const reason = Object.hasOwn(taxonomy.waived, id) ? taxonomy.waived[id] : undefined;
  if (reason !== undefined)
    return [{ ...about, category: "attack.waived", status: "note", message: `${about.id} is waived: ${reason}` }];
  if (sound) {
    const message = `${id} has no generator, so it is only an example.`;
    return sound.hasGenerator
      ? []
      : [{ ...about, file: sound.file, line: sound.line, category: "attack.example", status: "note", message }];
  }
  const [unsound] = answers;
  const detail = [property && `Must hold: ${property}`, fuzz && `Generate: ${fuzz}`].filter(Boolean).join("\n");
  return [
    {
      ...about,
      ...(unsound && { file: unsound.file, line: unsound.line }),
      category: "attack.unanswered",
      status: "red",
      message: unsound ? `The test for ${about.id} ${unsound.fault ?? ""}.` : `${about.id} has no test.`,
      ...(detail && { detail }),
      fix: `${ANSWER_RULES[taxonomy.language]?.howTo(id) ?? ""}, or give a reason under "waived" in ${FILE}.`,
    },
  ];
}

function notCovered({ language }: Taxonomy): Finding {
  const meant = { ts: "typescript", ak: "aiken" }[language] ?? nearest(language, Object.keys(ANSWER_RULES)) ?? "";
  const message = `There is no rule for finding "${language}" tests, so its classes were not checked. Did you mean "${meant}"?`;
  return {
    id: `attack:${language}`,
    category: "attack.not_covered",
    status: "unchecked",
    gap: "NOT COVERED",
    file: FILE,
    message,
  };
}
