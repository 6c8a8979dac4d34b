// Which test checks each code block of the manual, and which blocks are left out.
import { callsIn, shellLinesOf } from "./command-lines.js";
import type { Block, Page } from "./pages.js";

export const TOUR = "docs/getting-started.md";

/** Each names one block, by its page and a piece of its text. */
export const SKIPPED = [
  { page: "README.md", has: "start demo", why: "It builds the project, and runs these very tests." },
  {
    page: "docs/hosts.md",
    has: "claude plugin marketplace",
    why: "These are the hosts' own commands, which test:hosts runs.",
  },
  { page: "docs/architecture.md", has: "host → launcher", why: "It is a diagram." },
  { page: "docs/architecture.md", has: "work file → compileCampaign", why: "It is a diagram." },
  { page: "docs/done.md", has: "actions/checkout", why: "Only GitHub Actions can run it. Its command line is parsed." },
  { page: "docs/reference/drivers.md", has: "driverFor(", why: "It needs a model, so it is only type-checked." },
  {
    page: "docs/reference/drivers.md",
    has: "customToolResponse",
    why: "checkrein writes these lines, and never reads them.",
  },
  {
    page: "docs/reference/eval-compare.md",
    has: "compareRecords",
    why: "It needs two stored runs, so it is only type-checked.",
  },
  {
    page: "docs/reference/proofs.md",
    has: "spec: RED",
    why: "It is a sample of output, with no project to go with it.",
  },
  {
    page: "docs/reference/proofs.md",
    has: "Fees are capped",
    why: "It cites the theorems of a project that is not shown.",
  },
  { page: "docs/reference/work-file.md", has: "| When (UTC)", why: "It is a sample of rows that checkrein writes." },
];

export const isSkippedBy = (block: Block) => (skip: (typeof SKIPPED)[number]) =>
  skip.page === block.page && block.text.includes(skip.has);

/** The kind of check that a block gets, if it gets any. */
export function checkOf(block: Block) {
  const { page, language, info, file } = block;
  if (SKIPPED.some(isSkippedBy(block))) return "skipped";
  // A test of its own holds this page to the program's help.
  if (page === "docs/reference/cli.md") return "cli-reference";
  if (language === "console" || (page === TOUR && ["sh", "text"].includes(language))) return "walk-throughs";
  if (language === "sh") return shellLinesOf(block).flatMap(callsIn).length > 0 ? "command-lines" : undefined;
  if (/^(evals\.config|cases\/|experiments\/|rubrics\/|answers\.yaml)/.test(file ?? "")) return "eval-files";
  if (language === "ts") return "code";
  if (language === "js" && file) return "walk-throughs";
  if (file ?? info.startsWith("graph-")) return "files";
  return undefined;
}

export function blocksFor(check: ReturnType<typeof checkOf>, pages: Page[]) {
  return pages.flatMap(({ blocks }) => blocks).filter((block) => checkOf(block) === check);
}
