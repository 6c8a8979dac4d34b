const LINT =
  /(?<![a-z])(\w*lint\w*|type-?check|check-?types|types|fmt|format|prettier|biome|mypy|pyright|ruff|flake8|black|clippy|vet|knip|audit|c?spell)(?![a-z])|--noEmit/i;
const TEST = /test|spec|jest|mocha/i;

/** Of a check's name or command. The first telling word decides: `eslint tests` is lint, and `pytest tests/format` is not. */
export function soundsLikeLint(text: string): boolean {
  const program = text.split(/\s+/).find((word) => LINT.test(word) || TEST.test(word)) ?? "";
  return LINT.test(program) && !TEST.test(program);
}

export function soundsLikeTests(text: string): boolean {
  return TEST.test(text);
}
