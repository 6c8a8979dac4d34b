/**
 * For `node --require`. It kills its process just before the nth step that changes a file under the current folder, where
 * n is `KILL`, and leaves its id in `~/runner`.
 */
export const KILLER = `const fs = require("node:fs");
if (require("node:worker_threads").isMainThread) {
  fs.writeFileSync(process.env.HOME + "/runner", String(process.pid));
  let steps = Number(process.env.KILL);
  for (const name of ["renameSync", "appendFileSync", "linkSync", "rmSync", "unlinkSync"]) {
    const real = fs[name];
    fs[name] = (...args) => {
      if (String(args[0]).startsWith(process.cwd()) && --steps === 0) process.kill(process.pid, "SIGKILL");
      return real(...args);
    };
  }
  require("node:module").syncBuiltinESMExports();
}`;
