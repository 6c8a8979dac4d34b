import type { SurroundingsSettings } from "@checkrein/contracts/workflow";

export const APEX_SURROUNDINGS: SurroundingsSettings = {
  rootDoc: { enabled: true, fallback: "~/.claude/CLAUDE.md" },
  board: { file: ".claude/BOARD.md" },
  logInstructions: true,
  sounds: { enabled: true },
};
