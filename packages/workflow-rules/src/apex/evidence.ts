import type { EvidenceRule, EvidenceSettings, Requirement } from "@checkrein/contracts/workflow";
import { DESIGN_PIPELINE } from "./design.js";
import { CONTEXT7, EXA, LOOKUPS, SHELL_FETCH, WEB } from "./lookups.js";
import { SUB_SKILLS } from "./sub-skills.js";

const NEW_WORK = "create|implement|add|build|develop|scaffold|introduce";
const REPAIR = "fix|refactor|update|debug|repair|rename|correct|migrate|upgrade";
const anyWord = (words: string): string => String.raw`(?i)\b(?:${words})\b`;

const IN_WINDOW = { within: "window", renews: true, skipsTrivial: true } as const;
const UI_FILES = ["*.{tsx,jsx,vue,svelte}"];

const DOCS: Requirement = {
  anyOf: [{ tool: WEB }, { allOf: [{ tool: CONTEXT7 }, { tool: EXA }] }, { run: SHELL_FETCH, minReply: 50 }],
};

/** Each is one kind of class: layout, spacing, size, colour, type, border and effect. */
const TAILWIND_KINDS = [
  "flex|grid|(?:items|justify)-(?:center|start|end|between)",
  String.raw`(?:[pm][xytrbl]?|gap|space-[xy])-\d+`,
  String.raw`(?:(?:min|max)-)?[wh]-(?:\d+|full|screen)`,
  String.raw`(?:bg|text|border)-(?:[a-z]+-\d{2,3}|white|black)`,
  String.raw`text-(?:xs|sm|base|lg|\d?xl)|font-(?:medium|semibold|bold)`,
  "rounded(?:-[a-z0-9]+)?",
  "shadow(?:-[a-z0-9]+)?",
].map((kind) => String.raw`["'\x60][^"'\x60\n]{0,400}?(?<![\w-])(?:${kind})(?![\w-])`);

const RULES: EvidenceRule[] = [
  {
    id: "apex/brainstorm",
    before: { code: true, creates: true, agents: "lead", prompt: { has: anyWord(NEW_WORK), lacks: anyWord(REPAIR) } },
    require: { agent: "brainstorming", minReply: 500 },
    message: "If you have no such sub-agent, stop and ask the user to install one or to turn this rule off.",
    skipsTrivial: true,
  },
  {
    id: "apex/freshness",
    before: { code: true },
    require: {
      allOf: [
        { agent: "explore-codebase", minReply: 500 },
        { agent: "research-expert", minReply: 500 },
      ],
    },
    ...IN_WINDOW,
  },
  {
    id: "apex/framework-doc",
    before: { code: true },
    require: {
      anyOf: [
        { tool: LOOKUPS, about: "framework" },
        { run: SHELL_FETCH, minReply: 50, about: "framework" },
        { read: "**/skills/*/**/*.md", about: "framework", when: { skill: "*" } },
      ],
    },
    ...IN_WINDOW,
  },
  { id: "apex/doc-consulted", before: { code: true }, require: DOCS, skipsTrivial: true },
  { id: "apex/solid-read", before: { code: true }, require: { references: true }, ...IN_WINDOW },
  {
    id: "apex/sub-skill",
    before: { paths: ["*.{ts,tsx,js,jsx,php,swift,vue,svelte,css}", "!node_modules", "!vendor"] },
    require: { allOf: SUB_SKILLS },
  },
  {
    id: "apex/ui-generator",
    before: { code: true, paths: UI_FILES, content: TAILWIND_KINDS, contentMatches: 3, minEditLines: 3 },
    require: { tool: "mcp__gemini-design__*" },
  },
  {
    id: "apex/design-skill",
    before: { paths: [...UI_FILES, "*.{css,scss,html}", "!node_modules", "!vendor", "!dist", "!build"] },
    require: { allOf: [{ skill: "*design*" }, DOCS] },
    skipsTrivial: true,
  },
  { id: "apex/security-skill", before: { code: true }, require: { skill: "*security*" } },
];

const SKILL_FOLDERS = [".claude", ".codex", ".cursor", ".agents"].map((folder) => `${folder}/skills`);

export const APEX_EVIDENCE: EvidenceSettings = {
  evidence: RULES,
  equivalents: {
    "explore-codebase": {
      tools: ["Glob", "Grep"],
      programs: ["grep", "rg", "find", "fd", "ls", "tree", "cat", "head", "tail", "ast-grep"],
      minReply: 50,
    },
    "research-expert": { tools: LOOKUPS, programs: ["curl", "wget"], minReply: 50 },
  },
  references: {
    skills: "solid-*",
    marketplaces: ["fusengine-plugins"],
    skillFolders: [
      ...SKILL_FOLDERS,
      ...SKILL_FOLDERS.map((folder) => `~/${folder}`),
      "/etc/codex/skills",
      "~/.claude/plugins/marketplaces/{marketplace}/plugins/*/skills",
      "~/.claude/plugins/cache/{marketplace}/*/*/skills",
      "~/.codex/plugins/cache/{marketplace}/*/*/skills",
    ],
  },
  pipelines: [DESIGN_PIPELINE],
  reminders: [
    {
      id: "apex/workflow-reminder",
      at: "prompt",
      prompt: anyWord(`${NEW_WORK}|${REPAIR}`),
      message:
        "Before you write code here, explore the codebase and look up the docs. Afterwards, have the change reviewed.",
    },
    {
      id: "apex/review-reminder",
      at: "edit",
      message: "Once the code is written, have the sub-agent sniper review it.",
    },
    {
      id: "apex/task-context",
      at: "agent-start",
      message: "The lead's current task: {task}\nAlready consulted in this session: {consulted}",
    },
    {
      id: "apex/agent-summary",
      at: "agent-stop",
      message: "A sub-agent changed {files}.\nNo test or type check has passed since it changed {untested}.",
    },
    { id: "apex/idle-reminder", at: "teammate-idle", message: "Have the sub-agent sniper review {files}." },
  ],
};
