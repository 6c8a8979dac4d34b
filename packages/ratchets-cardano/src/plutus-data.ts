// Plutus Data, decoded as strictly as the ledger does it.
import { describeError } from "@checkrein/contracts";
import { SequenceEvents } from "cbor2/decoder";

export type PlutusData =
  | { kind: "integer"; value: bigint }
  | { kind: "bytes"; hex: string }
  | { kind: "list"; items: PlutusData[] }
  | { kind: "map"; entries: [key: PlutusData, value: PlutusData][] }
  | { kind: "constructor"; index: bigint; fields: PlutusData[] };

/** A value, or why the text is not one. */
export type Decoded = { data: PlutusData; problem?: undefined } | { data?: undefined; problem: string };

const DEEPEST = 64;
const LONGEST_CHUNK = 64;

/** CBOR's major types. */
const MAJOR = { unsigned: 0, negative: 1, bytes: 2, text: 3, array: 4, map: 5, tag: 6, simple: 7 };
const INDEFINITE = 31;

type Token = NonNullable<ReturnType<SequenceEvents["read"]>>;

class NotData extends Error {}

/** Reads one hex CBOR value, with or without `0x`. */
export function decodePlutusData(text: string): Decoded {
  const hex = text.trim().replace(/^0x/i, "");
  if (hex === "" || /[^\da-f]/i.test(hex)) return { problem: "it is not hex" };
  if (hex.length % 2 === 1) return { problem: "it has an odd number of hex digits" };
  try {
    return { data: new Reader(Buffer.from(hex, "hex")).whole() };
  } catch (error) {
    if (error instanceof NotData) return { problem: error.message };
    throw error;
  }
}

/** Works from cbor2's tokens, since its values would hide chunks, repeated keys and the difference between 1 and 1.0. */
class Reader {
  readonly #tokens: SequenceEvents;

  constructor(bytes: Uint8Array) {
    this.#tokens = new SequenceEvents(bytes);
  }

  whole(): PlutusData {
    const data = this.#value(this.#next(), 0);
    try {
      if (!this.#tokens.read()) return data;
    } catch (error) {
      throw new NotData("more bytes follow the value", { cause: error });
    }
    throw new NotData("more bytes follow the value");
  }

  #next(): Token {
    let token: Token | undefined;
    try {
      token = this.#tokens.read();
    } catch (error) {
      const message = describeError(error);
      // cbor2 fails on the arithmetic when a string claims more than 2^53 bytes.
      const isShort = error instanceof RangeError || /end of stream|BigInt/.test(message);
      throw new NotData(isShort ? "it ends too early" : `it is not CBOR (${message})`, { cause: error });
    }
    if (!token) throw new NotData("it ends too early");
    return token;
  }

  #value(token: Token, depth: number): PlutusData {
    const [major, , , offset] = token;
    switch (major) {
      case MAJOR.unsigned:
      case MAJOR.negative:
        return { kind: "integer", value: numberOf(token) };
      case MAJOR.bytes:
        return { kind: "bytes", hex: this.#bytes(token) };
      case MAJOR.array:
        return { kind: "list", items: this.#list(token, depth) };
      case MAJOR.map: {
        const inner = deeper(depth);
        const entries = this.#members(token, (key): [PlutusData, PlutusData] => [
          this.#value(key, inner),
          this.#value(this.#next(), inner),
        ]);
        return { kind: "map", entries };
      }
      case MAJOR.tag:
        return this.#tagged(numberOf(token), depth);
      default: {
        const what = major === MAJOR.text ? "text" : isBreak(token) ? "a stray end mark" : "a float, boolean or null";
        throw new NotData(`it has ${what} at byte ${offset}`);
      }
    }
  }

  #tagged(tag: bigint, depth: number): PlutusData {
    if (tag === 2n || tag === 3n) {
      const size = BigInt(`0x0${this.#bytes(this.#expect(MAJOR.bytes, `tag ${tag} must hold bytes`))}`);
      return { kind: "integer", value: tag === 2n ? size : -1n - size };
    }
    const constructor = (index: bigint): PlutusData => {
      const fields = this.#list(this.#expect(MAJOR.array, "a constructor's fields must be a list"), depth);
      return { kind: "constructor", index, fields };
    };
    if (tag >= 121n && tag <= 127n) return constructor(tag - 121n);
    if (tag >= 1280n && tag <= 1400n) return constructor(tag - 1280n + 7n);
    if (tag !== 102n) throw new NotData(`tag ${tag} is neither a constructor nor a big integer`);

    const rule = "tag 102 must hold [index, fields]";
    const [, form, length] = this.#expect(MAJOR.array, rule);
    if (form !== INDEFINITE && length !== 2) throw new NotData(rule);
    const data = constructor(numberOf(this.#expect(MAJOR.unsigned, rule)));
    if (form === INDEFINITE && !isBreak(this.#next())) throw new NotData(rule);
    return data;
  }

  #expect(major: number, rule: string): Token {
    const token = this.#next();
    if (token[0] !== major) throw new NotData(rule);
    return token;
  }

  #list(token: Token, depth: number): PlutusData[] {
    const inner = deeper(depth);
    return this.#members(token, (item) => this.#value(item, inner));
  }

  #bytes(token: Token): string {
    const chunk = ([, , bytes]: Token): string => {
      if (!(bytes instanceof Uint8Array)) throw new NotData("a byte string holds something other than bytes");
      if (bytes.length <= LONGEST_CHUNK) return Buffer.from(bytes).toString("hex");
      throw new NotData(`it has ${bytes.length} bytes in one chunk, and the ledger takes at most ${LONGEST_CHUNK}`);
    };
    return token[1] === INDEFINITE ? this.#members(token, chunk).join("") : chunk(token);
  }

  /** Nothing is set aside for the declared length, which may be a lie. */
  #members<Member>([, form, length]: Token, read: (first: Token) => Member): Member[] {
    const members: Member[] = [];
    while (members.length < Number(length)) {
      const token = this.#next();
      if (form === INDEFINITE && isBreak(token)) break;
      members.push(read(token));
    }
    return members;
  }
}

function deeper(depth: number): number {
  if (depth >= DEEPEST) throw new NotData(`it is nested more than ${DEEPEST} deep`);
  return depth + 1;
}

function isBreak([major, form]: Token): boolean {
  return major === MAJOR.simple && form === INDEFINITE;
}

function numberOf([, , value]: Token): bigint {
  return typeof value === "bigint" ? value : BigInt(Number(value));
}
