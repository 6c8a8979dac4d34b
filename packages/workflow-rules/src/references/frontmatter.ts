import path from "node:path";
import type { RefMeta } from "@checkrein/contracts/workflow";

/** The keys between a Markdown file's opening `---` lines. A YAML list becomes a comma list. */
export function parseFrontmatter(markdown: string): Record<string, string> {
  const [, block = ""] = /^\uFEFF?\s*---[ \t]*\r?\n(.*?)\r?\n---[ \t]*(?:\r?\n|$)/s.exec(markdown) ?? [];
  const values = new Map<string, string[]>();
  let current: string[] = [];
  for (const line of block.split(/\r?\n/)) {
    const [, key, value = ""] = /^([\w-]+)[ \t]*:(.*)$/.exec(line) ?? [];
    const [, item] = /^\s*-\s+(.*)$/.exec(line) ?? [];
    if (key !== undefined) values.set(key, (current = itemsIn(value.trim())));
    else if (item !== undefined) current.push(unquoted(item));
  }
  return Object.fromEntries([...values].map(([key, items]) => [key, items.join(", ")]));
}

export function toRefMeta(filePath: string, markdown: string): RefMeta {
  const plain = (key: string): string => key.replace(/[-_]/g, "").toLowerCase();
  const fields = new Map(Object.entries(parseFrontmatter(markdown)).map(([key, value]) => [plain(key), value]));
  const field = (key: string): string => fields.get(plain(key)) ?? "";
  return {
    name: field("name") || path.basename(filePath, ".md"),
    description: field("description"),
    keywords: field("keywords"),
    priority: field("priority"),
    related: field("related"),
    appliesTo: field("appliesTo"),
    triggerOnEdit: field("triggerOnEdit"),
    level: field("level"),
    filePath,
  };
}

/** The comma in `*.{ts,tsx}` separates nothing. */
export function splitList(list: string): string[] {
  return list
    .split(/,(?![^{]*\})/)
    .map((item) => item.trim().replace(/^["']|["']$/g, ""))
    .filter(Boolean);
}

function itemsIn(value: string): string[] {
  const [, list] = /^\[(.*)\](?:\s+#.*)?$/.exec(value) ?? [];
  return list === undefined ? [unquoted(value)].filter(Boolean) : splitList(list);
}

function unquoted(value: string): string {
  const [, double, single] = /^(?:"([^"]*)"|'([^']*)')(?:\s+#.*)?$/.exec(value.trim()) ?? [];
  return double ?? single ?? value.replace(/(^|\s)#\s.*$/, "").trim();
}
