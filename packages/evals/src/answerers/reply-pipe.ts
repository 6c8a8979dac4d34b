// The place that another process writes its replies to.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import net from "node:net";
import { createInterface } from "node:readline";

export type Transport = "fifo" | "file";

const POLL_MS = 50;

/** Calls `onLine` for each whole line, and returns a function that stops. The caller removes the file. */
export function listenAt(file: string, transport: Transport, onLine: (line: string) => void): () => void {
  if (transport === "file") {
    fs.writeFileSync(file, "", { mode: 0o600, flag: "wx" });
    const poll = setInterval(() => {
      const text = fs.existsSync(file) ? fs.readFileSync(file, "utf8") : "";
      if (!text.endsWith("\n")) return;
      fs.truncateSync(file);
      text
        .replace(/^\uFEFF/, "")
        .split("\n")
        .forEach(onLine);
    }, POLL_MS);
    return () => {
      clearInterval(poll);
    };
  }
  execFileSync("mkfifo", ["-m", "600", file]);
  // As a writer too, so that the pipe does not end when another writer closes it.
  const pipe = new net.Socket({
    fd: fs.openSync(file, fs.constants.O_RDWR | fs.constants.O_NONBLOCK),
    writable: false,
  });
  createInterface({ input: pipe }).on("line", onLine);
  return () => pipe.destroy();
}
