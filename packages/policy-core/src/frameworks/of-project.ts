import fs from "node:fs";
import { dependenciesIn } from "./manifest.js";

interface Markers {
  /** Matches the name of a file in the project's folder. */
  file?: RegExp;
  /** A package that its package.json names. */
  dependency?: string;
}

/** The first that fits is taken, so a framework stands before what it is built on. */
const PROJECT_TYPES = [
  ["nextjs", { file: /^next\.config\./, dependency: "next" }],
  ["nuxt", { file: /^nuxt\.config\./, dependency: "nuxt" }],
  ["angular", { file: /^angular\.json$/, dependency: "@angular/core" }],
  ["svelte", { file: /^svelte\.config\./, dependency: "svelte" }],
  ["vue", { file: /^vue\.config\./, dependency: "vue" }],
  ["react", { dependency: "react" }],
  ["laravel", { file: /^artisan$/ }],
  ["rails", { file: /^config\/routes\.rb$/ }],
  ["django", { file: /^manage\.py$/ }],
  ["tailwind", { file: /^tailwind\.config\./, dependency: "tailwindcss" }],
  ["python", { file: /^(?:pyproject\.toml|requirements\.txt|setup\.py|Pipfile)$/ }],
  ["go", { file: /^go\.mod$/ }],
  ["rust", { file: /^Cargo\.toml$/ }],
  ["swift", { file: /^Package\.swift$|\.xc(?:odeproj|workspace)$/ }],
  ["java", { file: /^(?:pom\.xml|build\.gradle(?:\.kts)?)$/ }],
  ["scala", { file: /^build\.sbt$/ }],
  ["elixir", { file: /^mix\.exs$/ }],
  ["ruby", { file: /^Gemfile$/ }],
] as const;

export type ProjectType = (typeof PROJECT_TYPES)[number][0] | "generic";

/** The kind of project in a folder, told by its marker files. */
export function detectProjectType(dir: string): ProjectType {
  if (!fs.existsSync(dir) || !fs.statSync(dir).isDirectory()) return "generic";
  const files = [...fs.readdirSync(dir), ...(fs.existsSync(`${dir}/config/routes.rb`) ? ["config/routes.rb"] : [])];
  const dependencies = dependenciesIn(dir) ?? new Set();
  const fits = ({ file, dependency }: Markers): boolean =>
    files.some((name) => file?.test(name)) || (dependency !== undefined && dependencies.has(dependency));
  return PROJECT_TYPES.find(([, markers]) => fits(markers))?.[0] ?? "generic";
}
