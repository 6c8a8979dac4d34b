/** What to do when the program is not found. */
export const REMEDY =
  "Install Claude Code with `npm install -g @anthropic-ai/claude-code`, and see that it is on PATH.";
