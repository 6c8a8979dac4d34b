export function sha256(content: string | Uint8Array): string {
  // Loaded on first use: node:crypto is a tenth of a hook's start-up.
  return process.getBuiltinModule("node:crypto").createHash("sha256").update(content).digest("hex");
}

/** 64-bit FNV-1a, for file names. It is quick to load, and no defence against a chosen collision. */
export function fingerprint(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (let index = 0; index < text.length; index++) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(text.charCodeAt(index))) * 0x100000001b3n);
  }
  return hash.toString(16).padStart(16, "0");
}
