// Runs inside the rig. It does what a user does in Codex's /hooks, for the plugin's hooks alone.
import { spawn } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import readline from "node:readline";

const server = spawn(process.argv[2] ?? "", ["app-server"], { stdio: ["pipe", "pipe", "inherit"] });
const send = (/** @type {object} */ message) => server.stdin.write(`${JSON.stringify(message)}\n`);

send({ id: 1, method: "initialize", params: { clientInfo: { name: "test", version: "1" } } });
for await (const line of readline.createInterface(server.stdout)) {
  const { id, result } = JSON.parse(line);
  if (id === 1) send({ id: 2, method: "hooks/list", params: { cwds: [process.cwd()] } });
  if (id !== 2) continue;
  for (const { source, key, currentHash } of result.data[0].hooks) {
    if (source !== "plugin") continue;
    const [hook, content] = String(currentHash).split("/");
    const table = `\n[hooks.state."${String(key)}"]\ntrusted_hash = "${hook ?? ""}"\ntrusted_content_hash = "${content ?? ""}"\n`;
    fs.appendFileSync(`${os.homedir()}/.codex/config.toml`, table);
  }
  server.stdin.end();
}
