#!/usr/bin/env node
// A hook runs on every tool call, so it is dispatched before any of the CLI is loaded.
import { startHook } from "./start-hook.js";

const [verb, ...rest] = process.argv.slice(2);
const isHook = verb === "hook" && !rest.includes("--help") && !rest.includes("-h");
// The answer is written by then, and exiting at once spares the host the wait for the heap to be torn down.
void (isHook ? startHook(__dirname, rest).then((code) => process.exit(code)) : import("./main.js"));
