import type { AnswererPlugin } from "../types/plugins.js";
import { channel } from "./channel.js";
import { persona } from "./persona.js";
import { scripted } from "./scripted.js";
import { terminal } from "./terminal.js";

export const BUILT_IN_ANSWERERS: readonly AnswererPlugin[] = [persona, scripted, terminal, channel];
