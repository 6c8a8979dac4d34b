import path from "node:path";
import { nearestDependencies } from "./manifest.js";

export type Framework =
  | "react"
  | "nextjs"
  | "tanstack-start"
  | "tailwind"
  | "swift"
  | "laravel"
  | "java"
  | "go"
  | "ruby"
  | "rust"
  | "generic";

const BY_EXTENSION: Readonly<Record<string, Framework>> = {
  ".swift": "swift",
  ".php": "laravel",
  ".java": "java",
  ".go": "go",
  ".rb": "ruby",
  ".rs": "rust",
};

const TAILWIND = /@(?:tailwind|apply|theme|utility|custom-variant)\b|@import\s+["']tailwindcss\b/;
const REACT = /["']react(?:-dom)?(?:\/[\w/-]+)?["']|\buse(?:State|Effect|Ref|Memo|Callback|Context|Reducer)\s*[(<]/;
const NEXT =
  /["']next(?:\/[\w/-]+)?["']|["']use (?:client|server)["']|\b(?:NextRe(?:quest|sponse)|getServerSideProps)\b/;
const NEXT_FILE =
  /(?:^|\/)(?:app\/(?:.*\/)?(?:page|layout|route|loading|error|not-found|template|default)|middleware|next\.config)\.\w+$/;
const TANSTACK_START = /["']@tanstack\/(?:react-)?(?:start|router)\b|\bcreate(?:ServerFn|FileRoute|RootRoute)\b/;

/**
 * The framework that a file is written for, told by its extension. JavaScript and TypeScript have one only if the file
 * looks so and the nearest package.json agrees. A relative path starts from `cwd`.
 */
export function detectFramework(filePath: string, content: string, cwd: string = process.cwd()): Framework {
  const extension = path.extname(filePath).toLowerCase();
  if (extension === ".css") return TAILWIND.test(content) ? "tailwind" : "generic";
  if (!/^\.[cm]?[jt]sx?$/.test(extension)) return BY_EXTENSION[extension] ?? "generic";

  const file = path.resolve(cwd, filePath);
  const looksReact = extension.endsWith("x") || REACT.test(content);
  const looksNext = NEXT.test(content) || NEXT_FILE.test(path.relative(cwd, file).split(path.sep).join("/"));
  const looksStart = TANSTACK_START.test(content);
  if (!looksReact && !looksNext && !looksStart) return "generic";

  const dependencies = nearestDependencies(path.dirname(file));
  if (looksStart && (dependencies.has("@tanstack/react-start") || dependencies.has("@tanstack/start"))) {
    return "tanstack-start";
  }
  if (looksNext && dependencies.has("next")) return "nextjs";
  return looksReact && (dependencies.has("react") || dependencies.has("next")) ? "react" : "generic";
}
