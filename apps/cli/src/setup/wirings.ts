// Each adapter's wiring. It is kept apart from the adapters, so that no hook loads it.
import { claudeCode } from "@checkrein/adapters-claude";
import { claudeCodeWiring } from "@checkrein/adapters-claude/wiring";
import { cline } from "@checkrein/adapters-cline";
import { clineWiring } from "@checkrein/adapters-cline/wiring";
import { codex } from "@checkrein/adapters-codex";
import { codexWiring } from "@checkrein/adapters-codex/wiring";
import { copilot } from "@checkrein/adapters-copilot";
import { copilotWiring } from "@checkrein/adapters-copilot/wiring";
import { cursor } from "@checkrein/adapters-cursor";
import { cursorWiring } from "@checkrein/adapters-cursor/wiring";
import { geminiCli } from "@checkrein/adapters-gemini";
import { geminiCliWiring } from "@checkrein/adapters-gemini/wiring";
import { hermes } from "@checkrein/adapters-hermes";
import { hermesWiring } from "@checkrein/adapters-hermes/wiring";
import { kimi } from "@checkrein/adapters-kimi";
import { kimiWiring } from "@checkrein/adapters-kimi/wiring";
import { opencode } from "@checkrein/adapters-opencode";
import { opencodeWiring } from "@checkrein/adapters-opencode/wiring";
import type { Adapter, Wiring, WiringNeeds } from "@checkrein/contracts";

const WIRINGS = new Map([
  [claudeCode.id, claudeCodeWiring],
  [cline.id, clineWiring],
  [codex.id, codexWiring],
  [copilot.id, copilotWiring],
  [cursor.id, cursorWiring],
  [geminiCli.id, geminiCliWiring],
  [hermes.id, hermesWiring],
  [kimi.id, kimiWiring],
  [opencode.id, opencodeWiring],
]);

export function wiringOf({ id }: Adapter, needs: WiringNeeds = {}): Wiring {
  const wiring = WIRINGS.get(id);
  if (!wiring) throw new RangeError(`${id} has no wiring`);
  return { ...wiring, ...wiring.fittedTo?.(needs) };
}
