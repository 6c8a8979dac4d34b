export function sha256(content: string | Uint8Array): string {
  // Loaded on first use: node:crypto is a tenth of a hook's start-up.
  return process.getBuiltinModule("node:crypto").createHash("sha256").update(content).digest("hex");
}

/** 64-bit FNV-1a, for file names. It is quick to load, and no defence against a chosen collision. */
export function fingerprint(text: string): string {
  // In two halves, as BigInt is slow. The prime is 2 ** 40 + 0x1b3.
  let [high, low] = [0xcbf29ce4, 0x84222325];
  for (let index = 0; index < text.length; index++) {
    const mixed = (low ^ text.charCodeAt(index)) >>> 0;
    const product = mixed * 0x1b3;
    high = (Math.imul(high, 0x1b3) + (mixed << 8) + Math.floor(product / 2 ** 32)) >>> 0;
    low = product >>> 0;
  }
  return high.toString(16).padStart(8, "0") + low.toString(16).padStart(8, "0");
}
