/** How a lookup or a path names each framework. */
const WORDS: Readonly<Record<string, string>> = {
  react: "react|reactjs",
  nextjs: "next|nextjs",
  "tanstack-start": "tanstack",
  tailwind: "tailwind|tailwindcss",
  swift: "swift|swiftui",
  laravel: "laravel|php",
  java: "java|spring",
  go: "go|golang",
  ruby: "ruby|rails",
  rust: "rust",
};

export function frameworksNamedIn(text: string): string[] {
  return Object.entries(WORDS).flatMap(([framework, words]) =>
    new RegExp(`(?<![a-z])(?:${words})(?![a-z])`, "i").test(text) ? framework : [],
  );
}
