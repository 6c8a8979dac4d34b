// To add a prover, write its module and list it here.
import { aiken } from "./aiken/index.js";
import { coq } from "./coq/index.js";
import { dafny } from "./dafny/index.js";
import { isabelle } from "./isabelle.js";
import { kani } from "./kani.js";
import { lean } from "./lean/index.js";
import type { Prover, StatementReader } from "./prover.js";
import { tla } from "./tla/index.js";

export const PROVERS: readonly Prover[] = [aiken, dafny, lean, coq, isabelle, tla];

/** Kani's hatches are Rust's. */
export const STATEMENT_READERS: readonly StatementReader[] = [...PROVERS.map(({ statements }) => statements), kani];
