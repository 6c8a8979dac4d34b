const KEPT_BYTES = 1024 * 1024;

/** Collects a stream of any length, keeping its first and last MiB. */
export class BoundedOutput {
  readonly #head: Buffer[] = [];
  #tail: Buffer[] = [];
  #tailBytes = 0;
  #totalBytes = 0;

  add(chunk: Buffer): void {
    const room = Math.max(0, KEPT_BYTES - this.#totalBytes);
    this.#totalBytes += chunk.length;
    if (room > 0) this.#head.push(chunk.subarray(0, room));
    if (chunk.length <= room) return;
    this.#tail.push(chunk.subarray(room));
    this.#tailBytes += chunk.length - room;
    if (this.#tailBytes > 2 * KEPT_BYTES) {
      this.#tail = [Buffer.concat(this.#tail).subarray(-KEPT_BYTES)];
      this.#tailBytes = KEPT_BYTES;
    }
  }

  toString(): string {
    const cut = this.#totalBytes - 2 * KEPT_BYTES;
    const mark = cut > 0 ? [Buffer.from(`\n[${cut} bytes cut]\n`)] : [];
    return Buffer.concat([...this.#head, ...mark, Buffer.concat(this.#tail).subarray(-KEPT_BYTES)]).toString();
  }
}
