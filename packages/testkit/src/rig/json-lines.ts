// How the rig's processes hand their records to each other.
import fs from "node:fs";

export function appendRecord(file: string, record: object): void {
  fs.appendFileSync(file, `${JSON.stringify(record)}\n`);
}

export function readRecords<Item>(file: string): Item[] {
  if (!fs.existsSync(file)) return [];
  const lines = fs.readFileSync(file, "utf8").split("\n").filter(Boolean);
  return lines.map((line) => JSON.parse(line) as Item);
}
