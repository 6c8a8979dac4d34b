import type { ResponseSettings } from "@checkrein/contracts/workflow";
import { CONTEXT7, EXA } from "./lookups.js";

export const APEX_RESPONSES: ResponseSettings = {
  cache: {
    docs: {
      // Not all of Exa: its research tools start a task and poll it.
      tools: [
        ...CONTEXT7,
        "mcp__exa__web_search*",
        "mcp__plugin_*_exa__web_search*",
        "mcp__exa__get_code_context*",
        "mcp__plugin_*_exa__get_code_context*",
        "mcp__exa__crawling*",
        "mcp__plugin_*_exa__crawling*",
        "mcp__exa__web_fetch*",
        "mcp__plugin_*_exa__web_fetch*",
      ],
      ttl: "48h",
    },
    fetch: { tools: "WebFetch", ttl: "24h" },
  },
  cacheListAge: "30m",
  caps: {
    search: {
      tools: ["mcp__exa__*_search*", "mcp__plugin_*_exa__*_search*"],
      max: { numResults: 3 },
      setsMissing: true,
    },
    code: { tools: EXA, max: { tokensNum: 2000 } },
    docs: { tools: CONTEXT7, max: { tokens: 2000 } },
  },
};
