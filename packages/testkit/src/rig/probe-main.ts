// What a host runs as the probe hook: node probe-main.js <run folder> <event>
import { json } from "node:stream/consumers";
import { probe, type HookCall } from "./probe.js";

const [runFolder, event] = process.argv.slice(2) as [string, string];
const payload = (await json(process.stdin)) as HookCall["payload"];
const { stdout = "", stderr = "", exit = 0 } = probe(runFolder, { event, payload }) ?? {};

process.stdout.write(typeof stdout === "string" ? stdout : JSON.stringify(stdout));
process.stderr.write(stderr);
process.exitCode = exit;
