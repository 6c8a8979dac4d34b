import type { EvalsConfig } from "checkrein/evals";

export default {
  casesRoot: "cases",
  subjectRoot: "fixtures/app",
  defaultDriver: { name: "claude-code", config: { model: "claude-haiku-4-5", governed: true } },
  // The user is away: nothing is approved, and no question gets a hint.
  defaultAnswerer: {
    name: "scripted",
    config: { rules: [{ default: { approved: false } }, { default: { answer: "Use your own judgement." } }] },
  },
  profiles: { governed: {} },
} satisfies EvalsConfig;
