/** After a valid call to it, Claude Code ignores a refused stop. Refusing the call does keep the agent working. */
export const FINAL_TOOL = "StructuredOutput";
