// What one module throws, says and imports.
import { languageOf, readSource } from "@checkrein/workspace";
import type { Argument } from "oxc-parser";
import { SCRIPT } from "./modules.js";

export interface Facts {
  /** With each placeholder spelt `{}`, so that two languages can agree. */
  messages: string[];
  /** Comments and docstrings. */
  prose: string[];
  /** As they are written. */
  imports: string[];
}

const THROWS =
  /\b(?:raise|throw|fail|(?:panic|bail|anyhow|unreachable)!?(?= *\()|Err(?=\()|errors\.New|fmt\.Errorf|error(?=\()(?<!\.error))|\.expect(?=\()/g;
/** From there to the message: a constructor or two, and a string's prefix. */
const MESSAGE = /[\w.:!(&@\s]{0,100}?(?:"""([^]*?)"""|"((?:\\.|[^"\\\n])*)"|'((?:\\.|[^'\\\n])*)'|`([^`]*)`)/y;
const IMPORTS =
  /^[ \t]*(?:from +([\w.]+) +import +\(?([\w, ]*)|import +(?:static +)?([\w.]+)|(?:pub +)?(?:use|mod) +([\w:/]+))/gm;
const DOCSTRING = /^[ \t]*r?("""|''')([^]*?)\1/gm;

export async function factsOf(path: string, text: string): Promise<Facts> {
  const { messages, ...rest } = SCRIPT.test(path) ? await ofScript(path, text) : ofOther(path, text);
  const plain = messages.map((message) =>
    message
      .replace(/\$?\{[^{}]*\}|%[\d.+#-]*[a-z]/g, "{}")
      .replace(/\\(["'])/g, "$1")
      .replace(/\s+/g, " ")
      .trim(),
  );
  // A slice would keep the whole file's text alive.
  return { ...rest, messages: [...new Set(plain)].map((message) => Buffer.from(message).toString()) };
}

async function ofScript(path: string, text: string): Promise<Facts> {
  const { parseSync, Visitor } = await import("oxc-parser");
  const { program, comments, module } = parseSync(path, text, {
    preserveParens: false,
    ...(path.endsWith("js") && { lang: "jsx" }),
  });
  const facts: Facts = {
    messages: [],
    prose: [],
    imports: module.staticImports.map(({ moduleRequest }) => moduleRequest.value),
  };
  new Visitor({
    ThrowStatement({ argument }) {
      const parts =
        argument.type === "NewExpression" || argument.type === "CallExpression" ? argument.arguments : [argument];
      const values = parts.flatMap((part): Argument[] =>
        part.type === "ObjectExpression"
          ? part.properties.flatMap((each) =>
              each.type === "Property" && text.startsWith("message", each.start) ? each.value : [],
            )
          : [part],
      );
      for (let value of values) {
        while (value.type === "BinaryExpression" && value.left.type !== "PrivateIdentifier") value = value.left;
        if (value.type === "Literal" && typeof value.value === "string") facts.messages.push(value.value);
        if (value.type === "TemplateLiteral")
          facts.messages.push(value.quasis.map((part) => part.value.cooked).join("{}"));
      }
    },
    CallExpression({ callee, arguments: [first] }) {
      const isRequire = callee.type === "Identifier" && callee.name === "require";
      if (isRequire && first?.type === "Literal") facts.imports.push(String(first.value));
    },
  }).visit(program);

  // A run of line comments is one text.
  let end = -Infinity;
  for (const comment of comments) {
    const isRun = facts.prose.length > 0 && text.slice(end, comment.start).trim() === "";
    facts.prose.push(isRun ? `${facts.prose.pop() ?? ""} ${comment.value}` : comment.value);
    end = comment.end;
  }
  return facts;
}

function ofOther(path: string, text: string): Facts {
  const { code, comments } = readSource(text, path.endsWith(".ak") ? "c" : languageOf(path));
  const messages = Array.from(code.matchAll(THROWS)).flatMap(({ 0: word, index }) => {
    MESSAGE.lastIndex = index + word.length;
    const match = MESSAGE.exec(text);
    // A bare `raise` is followed by other code, not by its message.
    const isOwn = match && !/^[^("'`]*\n/.test(match[0]);
    return isOwn ? match.slice(1).join("") : [];
  });
  const docstrings = path.endsWith(".py") ? Array.from(text.matchAll(DOCSTRING), ([, , body = ""]) => body) : [];
  const imports = Array.from(code.matchAll(IMPORTS)).flatMap(([, from, names = "", ...others]) =>
    from === undefined
      ? others.join("")
      : [...names.split(/[, ]+/).map((name) => `${from.replace(/\.$/, "")}.${name}`), from],
  );
  return {
    messages,
    prose: [...comments.split(/\n[ \t]*\n/).filter((part) => /\S/.test(part)), ...docstrings],
    imports,
  };
}
