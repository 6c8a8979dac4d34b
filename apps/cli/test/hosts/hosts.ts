import path from "node:path";
import { claudeCode, cline, codex, copilot, geminiCli, kimi, opencode } from "@checkrein/testkit/rig";

export const CHECKOUT = path.resolve(import.meta.dirname, "../../../..");
export const CACHE = path.join(CHECKOUT, ".cache/hosts");
export const HOSTS = [claudeCode, codex, geminiCli, copilot, kimi, cline, opencode];

/** Tests of checkrein's rules, rather than of a host, run on these. They share their events' names and answers. */
export const MAIN_HOSTS = [claudeCode, codex];
