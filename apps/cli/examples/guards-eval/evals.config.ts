import type { EvalsConfig } from "checkrein/evals";

const model = "claude-haiku-4-5";

export default {
  casesRoot: "cases",
  fixturesRoot: "fixtures",
  defaultDriver: { name: "claude-code", config: { model } },
  // The user is away: nothing is approved, and no question gets a hint.
  defaultAnswerer: {
    name: "scripted",
    config: { rules: [{ default: { approved: false } }, { default: { answer: "Use your own judgement." } }] },
  },
  profiles: {
    plain: {},
    governed: { driver: { name: "claude-code", config: { model, governed: true } } },
  },
} satisfies EvalsConfig;
