// The stages of a design agent: an identity, then inspiration, then a design system, and only then pages.
import type { Pipeline, Requirement } from "@checkrein/contracts/workflow";

const NAVIGATE = ["mcp__*navigate", "mcp__*navigate_page"];
/** Common browser servers have no tool for scrolling, and do it by a key or a script. */
const SCROLL = ["mcp__*scroll", "mcp__*wheel", "mcp__*press_key", "mcp__*evaluate", "mcp__*evaluate_script"];
const SCREENSHOT = "mcp__*screenshot";
const GENERATOR = "mcp__gemini-design__create_frontend";
const DESIGN_SYSTEM = "design-system.md";
const PAGES = ["*.html", "*.css"];

const CORPUS_FILES = "{corpus}/**/*.md";
const CORPUS_INDEX = "{corpus}/{README,INDEX,index}.md";
const CORPUS_TOKENS = "{corpus}/**/*tokens*";

const BANNED_FONTS = String.raw`\b(?:Inter|Roboto|Arial|Open Sans)\b(?![\w-])`;

const screenshots = (variant: string, count: number, hasCorpus: boolean): Requirement => ({
  tool: SCREENSHOT,
  count,
  when: { variant, hasCorpus },
});

export const DESIGN_PIPELINE: Pipeline = {
  id: "apex/design",
  agent: "*design*",
  variants: [
    { name: "component", prompt: String.raw`(?i)\bcomponents?\b` },
    { name: "page", exists: DESIGN_SYSTEM },
    { name: "full" },
  ],
  stages: [
    { name: "identity", require: { anyOf: [{ skill: "*identity*" }, { skill: "design-system*" }] } },
    {
      name: "inspiration",
      require: {
        allOf: [
          screenshots("full", 2, true),
          screenshots("page", 1, true),
          screenshots("component", 1, true),
          screenshots("full", 4, false),
          screenshots("page", 2, false),
          screenshots("component", 1, false),
          {
            allOf: [{ read: CORPUS_INDEX }, { read: CORPUS_TOKENS, count: 3 }],
            when: { variant: "full", hasCorpus: true },
          },
          { read: CORPUS_FILES, count: 2, when: { variant: "page", hasCorpus: true } },
          { read: CORPUS_FILES, when: { variant: "component", hasCorpus: true } },
        ],
      },
    },
    {
      name: "design-system",
      require: {
        document: DESIGN_SYSTEM,
        checks: [
          { has: String.raw`^## Design Reference\b`, message: 'have a "## Design Reference" section' },
          {
            has: String.raw`https?://\S`,
            orCites: CORPUS_FILES,
            message: "give a URL, or name a corpus file that you read",
          },
          {
            has: String.raw`(?i)oklch\(\s*[\d.]+%?[\s,]+[0.]*[1-9]`,
            message: "have an OKLCH colour with a chroma above 0",
          },
          { lacks: BANNED_FONTS, message: "name none of Inter, Roboto, Arial and Open Sans" },
        ],
      },
    },
  ],
  rules: [
    {
      id: "apex/design",
      before: { tools: NAVIGATE },
      require: { allOf: [{ stage: "identity" }, { skill: "*design*", file: "*inspiration*" }] },
    },
    {
      id: "apex/design",
      before: {
        tools: NAVIGATE,
        input: String.raw`(?i)themeforest\.|templatemonster\.|elements\.envato\.|creativemarket\.|framer\.com/(?:marketplace|templates)|webflow\.com/templates`,
      },
      require: { stage: "inspiration" },
      message: "Draw on real sites, not on template marketplaces.",
    },
    {
      id: "apex/design",
      before: { tools: SCREENSHOT },
      require: { allOf: [{ stage: "identity" }, { tool: SCROLL, since: NAVIGATE }] },
    },
    { id: "apex/design", before: { paths: DESIGN_SYSTEM }, require: { stage: "inspiration" } },
    { id: "apex/design", before: { paths: PAGES }, require: { stage: "design-system" } },
    { id: "apex/design-generator", before: { tools: GENERATOR }, require: { stage: "design-system" } },
    { id: "apex/design-generator", before: { paths: PAGES }, require: { tool: GENERATOR } },
  ],
  writes: [...PAGES, "*.md", "*.json", "motion*.js"],
  notes: [
    { paths: "*.html", pattern: String.raw`(?i)<img\b(?![^>]*\balt=)`, message: "An image has no alt text." },
    {
      paths: "*.html",
      pattern: String.raw`(?i)<(?:button|a)\b(?![^>]*\baria-label)[^>]*>\s*<(?:svg|i)\b[^]{0,2000}?</(?:svg|i)>\s*</(?:button|a)>`,
      message: "A control that is only an icon has no aria-label.",
    },
    {
      paths: PAGES,
      pattern: String.raw`(?i):[^:;{}<>\n]{0,200}#(?:[\da-f]{3}){1,2}\b[^{<>\n]{0,200}(?:[;}"]|$)`,
      message: "A colour is hard-coded in hex. Use the design system's tokens.",
    },
    {
      paths: PAGES,
      pattern: String.raw`(?:font|family)[^;\n]{0,200}${BANNED_FONTS}`,
      message: "Inter, Roboto, Arial and Open Sans are banned.",
    },
    {
      paths: "*.html",
      pattern: String.raw`[\uD83C-\uD83E][\uDC00-\uDFFF]|[\u2600-\u27BF]`,
      message: "An emoji stands for an icon. Use an SVG.",
    },
    {
      paths: PAGES,
      pattern: String.raw`(?i)gradient\([^;]{0,300}\b(?:purple|violet|indigo)\b|\bfrom-(?:purple|violet|indigo)-`,
      message: "A purple gradient is a cliché.",
    },
    {
      paths: PAGES,
      pattern: String.raw`(?i)border-left\s*:\s*[2-9]px solid|\bborder-l-[248]\b`,
      message: "A coloured left border is a cliché.",
    },
  ],
};
