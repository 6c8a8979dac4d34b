import { BoundedOutput } from "@checkrein/workspace";

/** A buffer for each piece would take a hundred times the memory of a flood of short ones. */
const BATCH_LENGTH = 64 * 1024;

/** Collects a message that comes in pieces, keeping its first and last MiB. */
export class BoundedText {
  readonly #output = new BoundedOutput();
  #batch = "";

  add(piece: string): void {
    this.#batch += piece;
    if (this.#batch.length >= BATCH_LENGTH) this.#flush();
  }

  toString(): string {
    this.#flush();
    return this.#output.toString();
  }

  #flush(): void {
    this.#output.add(Buffer.from(this.#batch));
    this.#batch = "";
  }
}
