// Flat arrays in one file, which are used as they are read. Nothing is parsed, so opening costs no more than reading.
import { firstPlace } from "../collections.js";

/** Lists of pairs of numbers, end to end. List `n` runs from `starts[n]` to `starts[n + 1]`. */
export interface Lists {
  starts: Uint32Array;
  targets: Uint32Array;
  weights: Float32Array;
}

/** Texts in UTF-8, end to end. */
export interface Texts {
  starts: Uint32Array;
  bytes: Buffer;
}

const CHECKSUM_BYTES = 4;

export function toTexts(texts: readonly string[]): Texts {
  const starts = new Uint32Array(texts.length + 1);
  let end = 0;
  texts.forEach((text, index) => (starts[index + 1] = end += Buffer.byteLength(text)));
  const bytes = Buffer.alloc(end);
  texts.forEach((text, index) => bytes.write(text, starts[index] ?? 0));
  return { starts, bytes };
}

export function textAt({ starts, bytes }: Texts, index: number): string {
  return bytes.toString("utf8", starts[index], starts[index + 1]);
}

/** The index of the first text that is not before `wanted`, among sorted ones. */
export function firstFrom(texts: Texts, wanted: string): number {
  return firstPlace(texts.starts.length - 1, (index) => textAt(texts, index) >= wanted);
}

export function indexOfText(texts: Texts, wanted: string): number | undefined {
  const index = firstFrom(texts, wanted);
  return index < texts.starts.length - 1 && textAt(texts, index) === wanted ? index : undefined;
}

/** From entries that each name their list. A list keeps their order. */
export function toLists(
  size: number,
  entries: { lists: readonly number[]; targets: readonly number[]; weights: readonly number[] },
): Lists {
  const starts = new Uint32Array(size + 1);
  for (const list of entries.lists) starts[list + 1] = (starts[list + 1] ?? 0) + 1;
  for (let list = 0; list < size; list++) starts[list + 1] = (starts[list + 1] ?? 0) + (starts[list] ?? 0);
  const [targets, weights, next] = [
    new Uint32Array(entries.lists.length),
    new Float32Array(entries.lists.length),
    starts.slice(),
  ];
  entries.lists.forEach((list, entry) => {
    const at = next[list] ?? 0;
    next[list] = at + 1;
    targets[at] = entries.targets[entry] ?? 0;
    weights[at] = entries.weights[entry] ?? 0;
  });
  return { starts, targets, weights };
}

export function listAt({ starts, targets, weights }: Lists, index: number): Omit<Lists, "starts"> {
  const [start, end] = [starts[index], starts[index + 1]];
  return { targets: targets.subarray(start, end), weights: weights.subarray(start, end) };
}

/** A checksum, then each section as its length and its bytes, padded so that numbers can be read in place. */
export function pack(sections: readonly ArrayBufferView[]): Buffer {
  const parts = sections.flatMap(({ buffer, byteOffset, byteLength }) => [
    new Uint8Array(Uint32Array.of(byteLength).buffer),
    new Uint8Array(buffer, byteOffset, byteLength),
    new Uint8Array(-byteLength & 3),
  ]);
  const bytes = Buffer.concat([new Uint8Array(CHECKSUM_BYTES), ...parts]);
  bytes.writeUInt32LE(checksumOf(bytes));
  return bytes;
}

/** Hands out a packed file's sections in their order. */
export class Unpacker {
  readonly #bytes: Buffer;
  #at = CHECKSUM_BYTES;

  private constructor(bytes: Buffer) {
    this.#bytes = bytes.byteOffset % 4 === 0 ? bytes : Buffer.from(new Uint8Array(bytes).buffer);
  }

  /** Undefined if the bytes are damaged. */
  static open(bytes: Buffer): Unpacker | undefined {
    return bytes.length > CHECKSUM_BYTES && bytes.readUInt32LE() === checksumOf(bytes)
      ? new Unpacker(bytes)
      : undefined;
  }

  bytes(): Buffer {
    const [length = 0] = new Uint32Array(this.#bytes.buffer, this.#bytes.byteOffset + this.#at, 1);
    const start = this.#at + 4;
    this.#at = start + length + (-length & 3);
    return this.#bytes.subarray(start, start + length);
  }

  integers(): Uint32Array {
    const { buffer, byteOffset, length } = this.bytes();
    return new Uint32Array(buffer, byteOffset, length / 4);
  }

  fractions(): Float32Array {
    const { buffer, byteOffset, length } = this.bytes();
    return new Float32Array(buffer, byteOffset, length / 4);
  }

  texts(): Texts {
    return { starts: this.integers(), bytes: this.bytes() };
  }

  lists(): Lists {
    return { starts: this.integers(), targets: this.integers(), weights: this.fractions() };
  }
}

function checksumOf(bytes: Buffer): number {
  return process.getBuiltinModule("node:zlib").crc32(bytes.subarray(CHECKSUM_BYTES));
}
