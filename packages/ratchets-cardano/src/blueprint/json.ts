// JSON that keeps big integers exact, and knows where each object starts.
import { faultAt, parseJsoncTree, type SourceFile } from "@checkrein/contracts/schema";

export type Json = string | number | bigint | boolean | null | Json[] | JsonObject;

export class JsonObject extends Map<string, Json> {
  offset = 0;
}

type Node = NonNullable<ReturnType<typeof parseJsoncTree>>;

/** Every whole number is a bigint. */
export function parseExactJson(file: SourceFile): Json {
  const convert = ({ type, children = [], offset, length, ...node }: Node): Json => {
    if (type === "array") return children.map(convert);
    if (type === "object") {
      const members = children.flatMap(({ children: [key, value] = [] }) =>
        key && value ? [[String(key.value), convert(value)] as const] : [],
      );
      return Object.assign(new JsonObject(members), { offset });
    }
    const value = node.value as Json;
    if (typeof value !== "number") return value;
    const digits = file.text.slice(offset, offset + length);
    return /^-?\d+$/.test(digits) ? BigInt(digits) : Number.isInteger(value) ? BigInt(value) : value;
  };
  const root = parseJsoncTree(file, { allowsRepeatedKeys: true });
  if (!root) throw faultAt(file, 0, "the file is empty. Build it again.");
  return convert(root);
}
