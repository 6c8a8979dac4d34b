// What a harness runs beyond the everyday checks: formatters, linters and provers.
import { quoteForShell } from "@checkrein/workspace";

interface Tree {
  /** Tracked and untracked, but not ignored. */
  files: readonly string[];
  hasKaniProofs: boolean;
}

interface HarnessStack {
  /** Shell lines. None means that the project does not use the stack. */
  full: (tree: Tree) => string[];
  /** A `case` pattern, and a quick line for the file in `$1`. */
  changed?: [pattern: string, line: string];
}

const when = (isUsed: boolean, ...lines: string[]): string[] => (isUsed ? lines : []);
const hasAny = ({ files }: Tree, pattern: RegExp): boolean => files.some((file) => pattern.test(file));
const quoted = (file: string): string => quoteForShell(file, "linux");

export const HARNESS_STACKS: readonly HarnessStack[] = [
  {
    full: (tree) => when(hasAny(tree, /\.tf$/), "terraform fmt -check -recursive"),
    changed: ["*.tf", 'terraform fmt -check -diff "$1"'],
  },
  {
    full: (tree) =>
      when(
        hasAny(tree, /^Cargo\.toml$/),
        "cargo fmt --all -- --check",
        "cargo clippy --workspace --all-targets -- -D warnings",
        ...when(tree.hasKaniProofs, "cargo kani"),
      ),
    changed: ["*.rs", "cargo fmt --all -- --check"],
  },
  {
    // A fixed seed makes a failing property shrink the same way each time.
    full: (tree) => when(hasAny(tree, /^aiken\.toml$/), "aiken fmt --check", "aiken check --seed 1", "aiken build"),
    changed: ["*.ak", 'aiken fmt --check "$1"'],
  },
  {
    full: (tree) =>
      hasAny(tree, /^dfyconfig\.toml$/)
        ? ["dafny verify dfyconfig.toml"]
        : when(hasAny(tree, /\.dfy$/), "git ls-files -z -co --exclude-standard '*.dfy' | xargs -0 dafny verify"),
  },
  { full: (tree) => when(hasAny(tree, /^lakefile\.(lean|toml)$/), "lake build") },
  {
    full: (tree) =>
      when(hasAny(tree, /^_CoqProject$/), "coq_makefile -f _CoqProject -o CoqMakefile", "make -f CoqMakefile"),
  },
  {
    full({ files }) {
      const specs = files.filter((file) => file.endsWith(".tla"));
      const configOf = (spec: string): string => spec.replace(/\.tla$/, ".cfg");
      const models = specs.filter((spec) => files.includes(configOf(spec)));
      return models.length > 0
        ? models.map((spec) => `apalache-mc check --config=${quoted(configOf(spec))} ${quoted(spec)}`)
        : specs.map((spec) => `apalache-mc typecheck ${quoted(spec)}`);
    },
  },
];
