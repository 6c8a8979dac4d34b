const NEWLINE = 10;

/** Cuts bytes into lines. It keeps no more of a line than `maxBytes`, and marks the cut. */
export class LineSplitter {
  readonly #maxBytes: number;
  #parts: Buffer[] = [];
  #bytes = 0;

  constructor(maxBytes: number) {
    this.#maxBytes = maxBytes;
  }

  /** The lines that this chunk completes. */
  *add(chunk: Buffer): Generator<string> {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      this.#keep(chunk.subarray(start, end));
      start = end + 1;
      yield this.#take();
    }
    this.#keep(chunk.subarray(start));
  }

  /** A last line that has no newline. */
  *end(): Generator<string> {
    if (this.#bytes > 0) yield this.#take();
  }

  #keep(part: Buffer): void {
    if (this.#bytes < this.#maxBytes) this.#parts.push(part.subarray(0, this.#maxBytes - this.#bytes));
    this.#bytes += part.length;
  }

  #take(): string {
    const line = Buffer.concat(this.#parts).toString();
    const cut = this.#bytes - this.#maxBytes;
    this.#parts = [];
    this.#bytes = 0;
    if (cut > 0) return `${line}[${cut} bytes cut]`;
    return line.endsWith("\r") ? line.slice(0, -1) : line;
  }
}
