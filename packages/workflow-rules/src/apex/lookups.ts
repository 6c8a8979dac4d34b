// The tools that the preset takes for documentation. A server that a plugin installs has the plugin's name in front.

export const CONTEXT7 = ["mcp__context7__*", "mcp__plugin_*_context7__*"];
export const EXA = ["mcp__exa__*", "mcp__plugin_*_exa__*"];
export const WEB = ["WebSearch", "WebFetch"];
export const LOOKUPS = [...WEB, ...CONTEXT7, ...EXA];
/** Some hosts' own web tools fire no hook. */
export const SHELL_FETCH = ["curl *http*", "wget *http*"];

/** By the name that an activity gives as its `source`. */
export const SOURCES: Readonly<Record<string, string[]>> = {
  context7: CONTEXT7,
  exa: EXA,
  websearch: ["WebSearch"],
  webfetch: ["WebFetch"],
};
