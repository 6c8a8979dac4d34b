// Documents, queries and judgments, from the forms that test collections come in.
import fs from "node:fs";
import path from "node:path";
import { z } from "zod";
import { failure } from "../project.js";

export interface Collection {
  name: string;
  /** The project's files, which the lessons speak of. */
  files: string[];
  lessons: { id: string; text: string; tag?: string }[];
  queries: Query[];
}

export interface Query {
  query: string;
  files: string[];
  relevant: string[];
}

const labelledSet = z.object({
  files: z.array(z.string()),
  lessons: z.array(z.object({ id: z.string(), text: z.string(), tag: z.string().optional() })),
  queries: z.array(z.object({ query: z.string(), files: z.array(z.string()), relevant: z.array(z.string()) })),
});

/** A JSON file like our own set, or a folder in TREC's XML form or in SMART's (`.ALL`, `.QRY` and `.REL`). */
export function readCollection(place: string): Collection {
  const name = path.basename(place, ".json");
  const stats = fs.statSync(place, { throwIfNoEntry: false });
  if (!stats) throw failure(`There is no collection at ${place}.`);
  if (stats.isFile()) return { name, ...labelledSet.parse(JSON.parse(fs.readFileSync(place, "utf8"))) };

  const read = (pattern: RegExp): string => {
    const file = fs.readdirSync(place).find((entry) => pattern.test(entry));
    if (!file) throw failure(`${place} has no file whose name matches ${String(pattern)}.`);
    return fs.readFileSync(path.join(place, file), "utf8").replaceAll("\r", "");
  };
  const [documents, topics] = [read(/\.all\b/i), read(/\.qry\b/i)];
  const isXml = documents.includes("<docno>");
  const judgments = judgmentsIn(read(/qrel|\.rel$/i), isXml);
  const queries = (isXml ? xmlTopics(topics) : smartRecords(topics)).map(({ id, text }) => ({
    query: text,
    files: [],
    relevant: judgments.filter(({ query }) => query === id).map(({ document }) => document),
  }));
  return {
    name,
    files: [],
    lessons: (isXml ? xmlDocuments(documents) : smartRecords(documents)).filter(({ text }) => text !== ""),
    queries: queries.filter(({ relevant }) => relevant.length > 0),
  };
}

type Texts = Collection["lessons"];

const flat = (text = ""): string => text.replace(/\s+/g, " ").trim();

function xmlDocuments(xml: string): Texts {
  const documents = xml.matchAll(/<docno>\s*(\S+?)\s*<\/docno>[^]*?<text>([^]*?)<\/text>/g);
  return [...documents].map(([, id = "", text]) => ({ id, text: flat(text) }));
}

/** Cranfield's judgments number the queries by position. */
function xmlTopics(xml: string): Texts {
  return [...xml.matchAll(/<title>([^]*?)<\/title>/g)].map(([, text], index) => ({
    id: String(index + 1),
    text: flat(text),
  }));
}

function smartRecords(text: string): Texts {
  return text
    .split(/^\.I +/m)
    .slice(1)
    .map((record) => {
      const fields = record.split(/^\.(?=[A-Z] *$)/m).filter((field) => /^[TW]/.test(field));
      return { id: String(parseInt(record, 10)), text: flat(fields.map((field) => field.slice(1)).join(" ")) };
    });
}

function judgmentsIn(text: string, isTrec: boolean): { query: string; document: string }[] {
  return text
    .trim()
    .split("\n")
    .flatMap((line) => {
      const [query, second, third, grade] = line.trim().split(/\s+/).map(Number);
      if (isTrec && !grade) return [];
      return { query: String(query), document: String(isTrec || second === 0 ? third : second) };
    });
}
