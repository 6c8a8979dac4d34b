import path from "node:path";
import { claudeCode, codex } from "@checkrein/testkit/rig";

export const CHECKOUT = path.resolve(import.meta.dirname, "../../../..");
export const CACHE = path.join(CHECKOUT, ".cache/hosts");
export const HOSTS = [claudeCode, codex];
