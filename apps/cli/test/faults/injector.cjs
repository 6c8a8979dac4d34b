// For `node --require`. It numbers each step that changes a file under FAULT_FOLDER, lists it in FAULT_NOTES/steps, and
// at step FAULT_STEP brings about FAULT: "kill", "full" (from then on), or "pause" (until FAULT_NOTES/go exists).
const fs = require("node:fs");
const path = require("node:path");

const { FAULT, FAULT_STEP, FAULT_FOLDER, FAULT_NOTES } = process.env;
const real = { ...fs };
const descriptors = new Map();
let steps = 0;
let isInside = false;

/** Each call that changes a file, with the argument that names the file. */
const TARGETS = {
  writeFileSync: 0,
  appendFileSync: 0,
  mkdirSync: 0,
  mkdtempSync: 0,
  rmSync: 0,
  rmdirSync: 0,
  unlinkSync: 0,
  renameSync: 1,
  linkSync: 1,
  symlinkSync: 1,
  copyFileSync: 1,
  cpSync: 1,
};
const REMOVES = /^(rm|unlink)/;
const WRITES = /^(write|append)/;

const note = (name, text = "") => real.appendFileSync(path.join(FAULT_NOTES, name), text);
const noSpace = (syscall) =>
  Object.assign(new Error(`ENOSPC: no space left on device, ${syscall}`), { code: "ENOSPC", errno: -28, syscall });

/** Returns the error that the call must fail with, if any. */
function step(call, file, args) {
  const isIdle = REMOVES.test(call) ? !real.existsSync(file) : call.startsWith("mkdir") && real.existsSync(file);
  if (!file.startsWith(FAULT_FOLDER) || isIdle) return undefined;
  const text = call === "renameSync" && real.lstatSync(args[0]).isFile() ? real.readFileSync(args[0], "latin1") : "";
  note("steps", `${JSON.stringify({ call, file: path.relative(FAULT_FOLDER, file), text })}\n`);
  const distance = ++steps - Number(FAULT_STEP);
  const writePart = (share) => {
    if (!WRITES.test(call)) return;
    const bytes = Buffer.from(args[1]);
    real[call](args[0], bytes.subarray(0, Math.floor(bytes.length * share)), args[2]);
  };

  if (FAULT === "pause" && distance === 0) {
    note("struck");
    while (!real.existsSync(path.join(FAULT_NOTES, "go")))
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
  }
  if (FAULT === "kill" && distance === 0) {
    note("struck");
    writePart(0.45);
    process.kill(process.pid, "SIGKILL");
  }
  if (FAULT !== "full" || distance < 0 || REMOVES.test(call) || (call === "renameSync" && distance > 0))
    return undefined;
  note("struck");
  writePart(distance === 0 ? 0.45 : 0);
  return noSpace(WRITES.test(call) ? "write" : call.replace("Sync", ""));
}

/** Node's own calls use one another, and so do ours. */
function once(work, otherwise) {
  if (isInside) return otherwise();
  isInside = true;
  try {
    return work();
  } finally {
    isInside = false;
  }
}

if (require("node:worker_threads").isMainThread) {
  note("started");
  for (const [call, at] of Object.entries(TARGETS)) {
    fs[call] = (...args) => {
      const proceed = () => real[call](...args);
      return once(() => {
        const file = typeof args[at] === "number" ? (descriptors.get(args[at]) ?? "") : path.resolve(String(args[at]));
        const error = step(call, file, args);
        if (error) throw error;
        return proceed();
      }, proceed);
    };
  }
  fs.openSync = (file, ...rest) => {
    const descriptor = real.openSync(file, ...rest);
    descriptors.set(descriptor, path.resolve(String(file)));
    return descriptor;
  };
  // A lock is a folder, and only locks are made and removed through callbacks.
  for (const call of ["mkdir", "rmdir"]) {
    fs[call] = (file, ...rest) => {
      const error = once(
        () => {
          if (call === "mkdir" && real.existsSync(file)) note("waiting");
          return step(call, path.resolve(String(file)), []);
        },
        () => undefined,
      );
      if (error) process.nextTick(rest.at(-1), error);
      else real[call](file, ...rest);
    };
  }
  require("node:module").syncBuiltinESMExports();
}
