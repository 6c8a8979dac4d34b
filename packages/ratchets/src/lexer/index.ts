export {
  closesBracket,
  closingOf,
  findAtLevel,
  inside,
  isBalanced,
  openingOf,
  spells,
  splitAtLevel,
} from "./brackets.js";
export { lex, type Lexicon, type Token } from "./lex.js";
export { AIKEN, COQ, DAFNY, ISABELLE, ISABELLE_TERM, LEAN, RUST, TLA, TLC_CONFIG } from "./lexicons.js";
export { render } from "./render.js";
