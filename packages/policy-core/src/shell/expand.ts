import { posix } from "node:path";
import { isSecretName } from "../credentials/well-known.js";
import type { Analysis } from "../effects/recorder.js";
import { ANY_DEPTH, GLOB, isKnown, isLiteral, markWildcards, scrambled, UNKNOWN, UNSET } from "../marks.js";
import { matchesText } from "../paths/patterns.js";
import { isAmong } from "../words.js";
import { CLOSE, COMMA, expandBraces, OPEN } from "./braces.js";
import type { Syntax } from "./parse.js";
import { withVariable, type State } from "./state.js";

/** How an expansion gets the commands inside a word judged. */
export interface Substitutions {
  /** Judges every command in the node, and returns what they print. */
  outputOf(node: Syntax.SyntaxNode, state: State): string;
  /** Returns the name of the file that stands for `<(…)` or `>(…)`. */
  pipeFor(part: Syntax.ProcessSubstitutionPart, state: State): string;
}

// A word is first flattened into one string, in which these keep what quoting decided.
const SPLIT = "\uFDE3";
const QUOTED = "\uFDE4";
const TILDE = "\uFDE5";
const SYNTAX: Record<string, string> = { "{": OPEN, ",": COMMA, "}": CLOSE, "~": TILDE };

const SET_BY_THE_SHELL = "0 - _ RANDOM SECONDS UID EUID PPID BASHPID BASH_SOURCE HOSTNAME OSTYPE REPLY OPTARG";
const MAX_TRIMMED_LENGTH = 256;

/** Turns the words of one command into its arguments. */
export class Expander {
  /** Changes as assignments are made, which `${name:=value}` also does. */
  state: State;
  private readonly analysis: Analysis;
  private readonly substitutions: Substitutions;

  constructor(state: State, analysis: Analysis, substitutions: Substitutions) {
    this.state = state;
    this.analysis = analysis;
    this.substitutions = substitutions;
  }

  /** The arguments that a word becomes, which may be none or many. */
  fields(word: Syntax.Word): string[] {
    if (/^[\w./=:@+-]+$/.test(word.text)) return [word.text];
    return expandBraces(this.flatten(word, false), this.analysis.budget)
      .flatMap((text) => text.split(SPLIT))
      .filter((field) => field !== "")
      .map((field) => this.finish(field).replace(/(?<=^|\/)\uFDD3\*\uFDD3\*(?=\/.)/g, ANY_DEPTH));
  }

  /** A word where nothing is split or matched against files, as in an assignment. */
  text(word: Syntax.Word): string {
    return this.finish(this.flatten(word, true)).replaceAll(SPLIT, " ");
  }

  hereDocument({ body, delimiter, operator }: Syntax.HereDoc): string {
    const plain = delimiter?.quoted ? body.text : body.text.replace(/\\([$`\\])|\\\n/g, "$1");
    const text = body.parts ? this.finish(this.quoted(body.parts)).replaceAll(SPLIT, " ") : plain;
    return operator === "<<-" ? text.replace(/^\t+/gm, "") : text;
  }

  assign({ name, value, append, index }: Syntax.Assignment): void {
    if (index) this.text(index);
    const added = value.type === "Word" ? [this.text(value)] : value.elements.flatMap((word) => this.fields(word));
    const old = append || index ? (this.lookUp(name) ?? []) : [];
    const isScalar = value.type === "Word" && !index;
    this.analysis.budget.spend((this.state.variables.size + old.length) / 16);
    const values = isScalar ? [this.analysis.budget.spendOn([...old, ...added].join(""))] : [...old, ...added];
    this.state = withVariable(this.state, name, values);
  }

  /** Undefined for a variable that is not set. */
  lookUp(name: string): readonly string[] | undefined {
    const { variables, parameters, cwd } = this.state;
    const { places } = this.analysis;
    if (variables.has(name)) return variables.get(name);
    if (name === "@" || name === "*") return parameters;
    if (/^[1-9]\d*$/.test(name))
      return Number(name) > parameters.length ? undefined : parameters.slice(Number(name) - 1, Number(name));
    if (name === "PWD") return [cwd];
    if (name === "HOME") return [places.homeAsNamed];
    if (name === "IFS") return [" \t\n"];
    if (isAmong(name, "$ ? # !")) return ["0"];
    if (isAmong(name, SET_BY_THE_SHELL)) return [UNKNOWN];
    if (this.state.loadedSecrets !== undefined && isSecretName(name)) return [this.state.loadedSecrets];
    const inherited = places.env[name];
    if (typeof inherited === "string") return [inherited];
    // The shell sets this itself if nothing else has.
    return name === "SHELL" ? ["/bin/sh"] : undefined;
  }

  private flatten(word: Syntax.Word, isWhole: boolean): string {
    if (!word.parts) return unquoted(word.text, isWhole);
    return word.parts.map((part) => this.part(part, isWhole)).join("");
  }

  private quoted(parts: readonly Syntax.WordPart[]): string {
    return parts.map((part) => (part.type === "Literal" ? part.value : this.part(part, true))).join("");
  }

  private part(part: Syntax.WordPart, isWhole: boolean): string {
    const result = (text: string): string => {
      this.analysis.budget.spendOn(text);
      return isWhole ? text : markWildcards(text).replace(/[ \t\n]+/g, SPLIT);
    };
    switch (part.type) {
      case "Literal":
        return unquoted(part.text, isWhole);
      case "SingleQuoted":
      case "AnsiCQuoted":
        return QUOTED + part.value;
      case "DoubleQuoted":
      case "LocaleString":
        // With no parameters, "$@" is no argument rather than an empty one.
        return (/^"\$\{?@\}?"$/.test(part.text) ? "" : QUOTED) + this.quoted(part.parts);
      case "Glob":
        if (part.parts) this.quoted(part.parts);
        return isWhole ? part.value : GLOB + part.value;
      case "ExtendedGlob": {
        const inner = part.parts ? this.quoted(part.parts) : part.pattern;
        if (isWhole) return part.text;
        return part.operator === "!" ? `${GLOB}*` : OPEN + markWildcards(inner).replaceAll("|", COMMA) + COMMA + CLOSE;
      }
      case "BraceExpansion": {
        if (!part.parts) return unquoted(part.text, isWhole);
        const inner = part.parts.map((child) => this.part(child, isWhole)).join("");
        return isWhole ? `{${inner}}` : OPEN + inner + CLOSE;
      }
      case "SimpleExpansion":
        return result(this.variable(part.text.slice(1)) ?? this.unset);
      case "ParameterExpansion":
        return result(this.parameter(part));
      case "CommandExpansion":
        return result(withoutFinalNewlines(this.substitutions.outputOf(part, this.state)));
      case "ArithmeticExpansion":
        this.substitutions.outputOf(part, this.state);
        return "0";
      case "ProcessSubstitution":
        return this.substitutions.pipeFor(part, this.state);
    }
  }

  private get unset(): string {
    return this.state.mayHaveSetVariables ? UNKNOWN : UNSET;
  }

  private variable(name: string, index = name === "@" || name === "*" ? name : "0"): string | undefined {
    const values = this.lookUp(name);
    if (index === "@" || index === "*") return values?.join(index === "@" ? SPLIT : " ");
    return values && (values[Number(index)] ?? UNKNOWN);
  }

  private parameter(part: Syntax.ParameterExpansionPart): string {
    const { parameter, prefix, operation } = part;
    const value = this.variable(parameter, part.index && this.text(part.index));
    if (!prefix && !operation) return value ?? this.unset;
    if (!prefix && operation?.type === "Default") return this.withDefault(parameter, value, operation);
    if (!prefix && operation?.type === "Remove") return this.trimmed(value ?? this.unset, operation);
    if (operation) this.substitutions.outputOf(operation, this.state);
    if (prefix === "!" && !operation && value !== undefined) return this.variable(value) ?? UNKNOWN;
    if (parameter === "@" && operation?.type === "Slice" && /^[1-9]$/.test(operation.offset.text)) {
      return this.state.parameters.slice(Number(operation.offset.text) - 1).join(SPLIT);
    }
    return prefix === "#" ? UNKNOWN : scrambled(value ?? "");
  }

  private withDefault(name: string, value: string | undefined, operation: Syntax.ParameterDefaultOperation): string {
    const { operator } = operation;
    const operand = this.text(operation.operand);
    const isMissing = value === undefined || value === UNSET || (value === "" && operator.startsWith(":"));
    if (operator.endsWith("+")) return isMissing ? "" : operand;
    if (!isMissing) return value;
    if (operator.endsWith("=")) this.state = withVariable(this.state, name, operand);
    return operator.endsWith("?") ? UNKNOWN : operand;
  }

  private trimmed(value: string, { operator, operand }: Syntax.ParameterRemoveOperation): string {
    const pattern = markWildcards(this.text(operand));
    if (pattern === "/" && operator.startsWith("%")) return value.replace(/\/$/, "");
    if (!isLiteral(value) || !isKnown(pattern) || value.length + pattern.length > MAX_TRIMMED_LENGTH) return UNKNOWN;
    this.analysis.budget.spend(value.length);
    const lengths = Array.from({ length: value.length + 1 }, (_, length) => length);
    for (const length of operator.length === 1 ? lengths : lengths.reverse()) {
      const cut = operator.startsWith("#") ? length : value.length - length;
      const [head, tail] = [value.slice(0, cut), value.slice(cut)];
      const [removed, kept] = operator.startsWith("#") ? [head, tail] : [tail, head];
      if (matchesText(pattern, removed)) return kept;
    }
    return value;
  }

  /** Expands a `~` that starts the field or follows `name=`, and drops the marks that flattening added. */
  private finish(field: string): string {
    return field
      .replace(/^(\w+=)?\uFDE5([\w+-]*)(?=\/|$)/, (_, name = "", user: string) => `${name}${this.homeOf(user)}`)
      .replaceAll(TILDE, "~")
      .replaceAll(QUOTED, "");
  }

  private homeOf(user: string): string {
    if (user === "+") return this.state.cwd;
    if (user === "-") return this.variable("OLDPWD") ?? UNKNOWN;
    const { homeAsNamed } = this.analysis.places;
    if (user === "") return this.variable("HOME") || homeAsNamed;
    if (user === posix.basename(homeAsNamed)) return homeAsNamed;
    return user === "root" ? "/root" : `/home/${user}`;
  }
}

function unquoted(text: string, isWhole: boolean): string {
  return text.replace(/\\.|[{},~*?]|\[(?=[^\]]{1,64}\])/gs, (token) => {
    if (token.length > 1) return token === "\\\n" ? "" : QUOTED + token.charAt(1);
    return isWhole && token !== "~" ? token : (SYNTAX[token] ?? GLOB + token);
  });
}

function withoutFinalNewlines(text: string): string {
  let end = text.length;
  while (text.charAt(end - 1) === "\n") end--;
  return text.slice(0, end);
}
