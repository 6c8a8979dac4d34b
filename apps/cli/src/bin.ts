#!/usr/bin/env node
// A hook runs on every tool call, so it is dispatched before any of the CLI is loaded.
import { startHook } from "./start-hook.js";

const [verb, ...rest] = process.argv.slice(2);
const isHook = verb === "hook" && !rest.includes("--help") && !rest.includes("-h");
void (isHook ? startHook(__dirname, rest) : import("./main.js"));
