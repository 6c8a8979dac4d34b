import { languageOf, readSource } from "@checkrein/workspace";
import { declarationsIn } from "./declarations.js";
import { outlineScript, scriptOf } from "./javascript.js";
import { emptyOutline, type Outline } from "./outline.js";

/** One version of a file, which is parsed at most once. */
export class CodeText {
  readonly file: string;
  readonly text: string;
  #code: string | undefined;
  #outline: Outline | undefined;

  constructor(file: string, text: string) {
    this.file = file;
    this.text = text;
  }

  /** The text with its comments and strings blanked. */
  get code(): string {
    return (this.#code ??= readSource(this.text, languageOf(this.file)).code);
  }

  get outline(): Outline {
    if (this.text.trim() === "") return emptyOutline();
    return (this.#outline ??=
      languageOf(this.file) === "javascript"
        ? outlineScript(scriptOf(this.file, this.text))
        : { ...emptyOutline(), declarations: declarationsIn(this.file, this.code) });
  }

  /** As in `src/app.ts:12`. */
  placeOf(offset: number): string {
    return `${this.file}:${this.text.slice(0, offset).split("\n").length}`;
  }
}
