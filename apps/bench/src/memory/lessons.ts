// Made-up lessons, the same on every run, whose words are as unevenly common as a language's.

const SYLLABLES = "ba co di fu ga he ji ko lu ma ne pi qua ro su ta ve wi xo za".split(" ");
const VOCABULARY = 20_000;
const HOUR_MS = 3_600_000;

/** The words that the benchmark asks for: a common one, a rarer one and a rare one. */
export const QUERY = [3, 120, 900].map(wordAt).join(" ");

function wordAt(rank: number): string {
  return Array.from(
    (rank + 400).toString(SYLLABLES.length),
    (digit) => SYLLABLES[parseInt(digit, SYLLABLES.length)],
  ).join("");
}

export function fileOf(lesson: number): string {
  return `src/${wordAt(lesson % 40)}/${wordAt(lesson % 1000)}.ts`;
}

/** Each has 24 words and names a file. */
export function lessonTexts(amount: number): string[] {
  let seed = 1;
  const words = (length: number): string =>
    Array.from({ length }, () => {
      seed = (seed * 48_271) % 2_147_483_647;
      return wordAt(Math.floor(VOCABULARY ** (seed / 2_147_483_647)));
    }).join(" ");
  return Array.from({ length: amount }, (_, lesson) => `${words(8)} in ${fileOf(lesson)} ${words(6)} → ${words(10)}`);
}

export function lessonsFile(amount: number, { isTriggered = false } = {}): string {
  const bullets = lessonTexts(amount).map((text, lesson) => {
    const stamp = new Date(Date.UTC(2026, 0) - lesson * HOUR_MS).toISOString().slice(0, 16).replace("T", " ");
    return `- [${stamp}] ${text}\n${isTriggered ? `  [TRIGGERS ${triggersOf(lesson)}]\n` : ""}`;
  });
  return bullets.join("");
}

/** Each can fire before a call, and every other one after a failure too. */
function triggersOf(lesson: number): string {
  const [word, other] = [wordAt(lesson), wordAt(lesson + 1000)];
  const keys = [
    `tool:Edit,Write path:src/${word}/**`,
    `tool:Bash keyword:${word}-cli,--${other}`,
    `path:**/${word}/*.{ts,tsx} keyword:${other}`,
  ];
  return `${keys[lesson % keys.length] ?? ""}${lesson % 2 ? "" : ` error:${other}.*(failed|refused)`}`;
}

/** A command that fires a lesson, and a file that does. */
export const FIRING = { command: `${wordAt(1)}-cli build`, file: `src/${wordAt(0)}/a.ts` };
