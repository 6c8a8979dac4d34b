import { describe, expect, it } from "vitest";
import { RULE_IDS, auditText, type RuleId } from "../src/index.js";

const rulesIn = (text: string) => auditText(text).map(({ rule }) => rule);
const ORDER = "Run the whole suite before every commit.";

const CASES: Record<RuleId, { hits: string[]; nearMisses: string[] }> = {
  booster: {
    hits: [
      "You MUST run the tests.",
      "NEVER push to main.",
      "- **ALWAYS** format the code",
      "DO NOT edit `dist`.",
      "**IMPORTANT**: read the plan.",
      "## CRITICAL: before you start",
      "This is VERY IMPORTANT.",
      "Run the tests!!",
      "Be thorough.",
      "Please be extremely\ncareful here.",
      "Double-check the port.",
      "Don't forget to double check the port.",
      '---\ndescription: "You MUST use this first"\n---',
      "---\ndescription: 'You MUST use this first'\n---",
      "Don't guess: you MUST keep the users' files.",
      "You need to be thorough.",
    ],
    nearMisses: [
      "A maintainer will double-check the migration.",
      "Tests need to be thorough.",
      "Set restart to ALWAYS in the config. The column is GENERATED ALWAYS AS IDENTITY.",
      "Cut 'be thorough' and ‘You MUST obey’.",
      "You must run the tests, and never push to main.",
      "Return JSON over HTTP, as README.md and WORK.md say!",
      "Set ALWAYS_RETRY, $NEVER or MUST-HAVE, and read DO NOT.md.",
      "> [!IMPORTANT]\n> Back up first.",
      "- CRITICAL: data loss\n- HIGH: an outage",
      "Rate the finding CRITICAL if it loses data.",
      "These words follow RFC 2119. A client MUST retry.",
      "### DON'T\n\n- Guess",
      "Writing ALWAYS or NEVER in capitals helps nobody.",
      "It comes with ABSOLUTELY NO WARRANTY.",
      "Cast with !!value, or type sudo !! to repeat.\n\n!!! note",
      "A thorough review finds double-checked locking.",
      "The reference should be thorough.",
      "There is no need to double-check the lockfile.",
      'Cut phrases such as "be thorough" and “You MUST obey”.',
      "Be careful with symbolic links, which the walk follows.",
    ],
  },
  ritual: {
    hits: [
      "Double-check your answer.",
      "Before you finish, review your work.",
      "Re-read your own response for mistakes.",
      "Check everything again before responding.",
      "You will review your answer carefully.",
      "Remember to **check your work** before you reply.",
    ],
    nearMisses: [
      "Verify your work with `npm test`.",
      "Check your output against the schema.",
      "Check your output directory.",
      "Review your workflow.",
      "Run `npm test` to verify your work.",
      "Use the linter to check your output.",
      "CI will verify your output.",
      "Verify your response body is JSON.",
      "Check your work items in the tracker.",
      "Review the author's work.",
      "Do not re-check your answer.",
    ],
  },
  scaffold: {
    hits: [
      "Let's think step by step.",
      "Think through the problem step-by-step.",
      "Use a scratchpad first.",
      "Put your reasoning in <thinking> tags.",
      "Take a deep breath.",
    ],
    nearMisses: [
      "Write a step-by-step guide.",
      "Migrate the tables step by step.",
      "Use the scratchpad directory for temporary files.",
      "Use the scratchpad at /tmp/notes.",
      "Do not tell a model to think step by step.",
      'description: Use when asked to "use chain-of-thought".',
    ],
  },
  dated: {
    hits: [
      "---\nmodel: claude-3-opus-20240229\n---",
      'model: "claude-2.1"',
      "Send it to gpt-3.5-turbo.",
      "Use text-davinci-003",
      "Ask gemini-1.5-pro.",
      "Use anthropic.claude-instant-v1 here.",
    ],
    nearMisses: [
      "model: sonnet",
      "Use claude-opus-4-5, gpt-5.5 or gemini-2.5-pro.",
      "See the claude-2025 notes and claude-3d.",
      "claude-2.1 is retired.",
      "See docs/claude-2.md and CLAUDE-1.md.",
      "Read https://example.com/news/claude-3-family first.",
    ],
  },
  contradiction: {
    hits: [
      "Always use tabs.\n\nNever use tabs.",
      "Never commit the lockfile. Always commit the lockfile.",
      "- Always use tabs for indentation\n- **Never** use tabs in this project",
      "Always run\n`make`.\n\nNever run `make`.",
    ],
    nearMisses: [
      "Always use tabs. Never use spaces.",
      "Always use the staging database. Never use the production database.",
      "Always use git status. Never use git push.",
      "Always run `make`. Never run `rm`.",
      "Always write to the log. Never write to the database.",
      "Always ask for approval. Never ask for passwords.",
      "Always merge the branch after review. Never merge the branch without review.",
      "Tools do not always return JSON. Hooks never return JSON.",
      "Always use tabs. Always use tabs.",
      "The cache is always written to disk. Secrets are never written to disk.",
    ],
  },
  repeat: {
    hits: [
      `${ORDER}\n\n${ORDER}`,
      `1. ${ORDER}\n2. Push.\n\n## Later\n\n* run the **whole** suite\n  before every commit`,
      `First, build. ${ORDER} Then push. ${ORDER}`,
      "A commit must have a short subject. A commit must have a short subject.",
    ],
    nearMisses: [
      "Run the tests every time. Run the tests every time.",
      "Run `a` before you make a commit. Run `b` before you make a commit.",
      "The parser never throws on bad input. The parser never throws on bad input.",
      "Run this command in the root folder:\n\nRun this command in the root folder:",
      `## ${ORDER}\n\n${ORDER}`,
      `| a | ${ORDER} |\n| a | ${ORDER} |`,
      `---\ndescription: A skill. ${ORDER}\n---\n\n${ORDER}`,
    ],
  },
};

describe.each(RULE_IDS)("%s", (rule) => {
  it.each(CASES[rule].hits)("finds %j", (text) => {
    expect(rulesIn(text)).toEqual([rule]);
  });

  it.each(CASES[rule].nearMisses)("stays quiet on %j", (text) => {
    expect(auditText(text)).toEqual([]);
  });
});

describe("what is not prose", () => {
  it.each([
    "Write `You MUST obey` there.",
    "Write ``a ` and You MUST\nobey`` there.",
    "```\nYou MUST obey\n```",
    "1. ~~~text\n   You MUST obey\n   ~~~",
    "````md\n```\nYou MUST obey\n```\n````",
    "<!-- You MUST obey -->",
    "<!--\nnotes\n\nYou MUST obey\n-->",
  ])("is ignored in %j", (text) => {
    expect(auditText(`${text}\n\nNEVER guess.`)).toMatchObject([{ match: "NEVER" }]);
  });

  it.each(["A stray ` and you MUST obey.", "<!-- never closed\n\nYou MUST obey.", "```a``` and you MUST obey."])(
    "hides nothing after %j",
    (text) => {
      expect(rulesIn(text)).toEqual(["booster"]);
    },
  );
});

describe("a comment that allows", () => {
  const allow = (rules: string) => `<!-- prompt-audit: allow ${rules} -->`;

  it.each([
    [`NEVER guess. ${allow("booster")}`, []],
    [`${allow("booster")}\nNEVER guess.`, []],
    [`${allow("booster, dated")}\nNEVER use claude-2.`, []],
    [`${allow("booster")}\nNEVER use claude-2.`, ["dated"]],
    [`${allow("booster")}\n\nNEVER guess.`, ["booster"]],
    [`NEVER guess.\n${allow("booster")}`, ["booster"]],
    [`\`${allow("booster")}\`\nNEVER guess.`, ["booster"]],
  ])("in %j leaves %j", (text, rules) => {
    expect(rulesIn(text)).toEqual(rules);
  });
});

it.each(["\n", "\r\n", "\r"])("places findings alike with a BOM and %j", (eol) => {
  const lines = ["```", "NEVER mind", "```", "Plan, and think", "step by step.", "", "  You MUST, you MUST obey."];
  expect(auditText(`\uFEFF${lines.join(eol)}`, "a.md")).toEqual([
    { file: "a.md", line: 4, rule: "scaffold", match: "think step by step", excerpt: "Plan, and think" },
    { file: "a.md", line: 7, rule: "booster", match: "MUST", excerpt: "You MUST, you MUST obey." },
  ]);
});

// At this size, work that grew with the square of the input would not end.
it.each(["word ", "`", "` `` ", "<!-- ", '"', " ", "!", "always a ", "think ", "claude-", "a.", "> ", "x\n", "<!--\n"])(
  "reads a megabyte of %j, and cuts the excerpt",
  (unit) => {
    const [finding, ...others] = auditText(
      `a ${unit.repeat(1_000_000 / unit.length)}\n\n${"a ".repeat(200)}NEVER guess`,
    );
    expect(others).toEqual([]);
    expect(finding?.excerpt).toMatch(/^….{100,160}NEVER guess$/);
  },
);
