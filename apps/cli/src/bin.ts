#!/usr/bin/env node
// A hook runs on every tool call, so it is dispatched before any of the CLI is loaded.
import { startHook } from "./start-hook.js";

const [verb, ...rest] = process.argv.slice(2);
const isHook = verb === "hook" && !rest.includes("--help") && !rest.includes("-h");
// As the resident hook's launcher calls it. The server has no use for the CLI's time and memory either.
const isServer = verb === "serve" && rest.length === 2 && rest[0] === "-C" && rest[1] === process.cwd();
// The answer is written by then, and exiting at once spares the host the wait for the heap to be torn down.
if (isHook) void startHook(__dirname, rest).then((code) => process.exit(code));
else if (isServer) void import("./serve.js").then(({ serve }) => serve(rest[1]));
else void import("./main.js");
