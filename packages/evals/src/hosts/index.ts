import type { DriverPlugin } from "../types/plugins.js";
import { claudeCode } from "./claude-code.js";
import { codex } from "./codex.js";
import { geminiCli } from "./gemini-cli.js";

export const HOST_DRIVERS: DriverPlugin[] = [claudeCode, codex, geminiCli];
