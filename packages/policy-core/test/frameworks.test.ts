import { createScratch } from "@checkrein/testkit";
import { describe, expect, it, onTestFinished } from "vitest";
import { detectFramework, detectProjectType } from "../src/index.js";

function project(files: Record<string, string>): string {
  const scratch = createScratch({ files, git: "none" });
  onTestFinished(scratch.remove);
  return scratch.root;
}

const needing = (...names: string[]): string =>
  JSON.stringify({ dependencies: Object.fromEntries(names.map((name) => [name, "1"])) });

describe("detectFramework", () => {
  it.each([
    ["App.swift", "", "swift"],
    ["User.php", "", "laravel"],
    ["Main.java", "", "java"],
    ["main.go", "", "go"],
    ["user.rb", "", "ruby"],
    ["lib.rs", "", "rust"],
    ["app.css", '@import "tailwindcss";', "tailwind"],
    ["app.css", "a { color: red }", "generic"],
    ["main.py", "", "generic"],
    ["site/app/page.tsx", "", "nextjs"],
    ["site/lib/go.ts", 'import { redirect } from "next/navigation";', "nextjs"],
    ["site/new/folder/Button.tsx", "", "react"],
    ["site/lib/sum.ts", "export const next = 1;", "generic"],
    ["start/routes/index.tsx", "createFileRoute('/')({})", "tanstack-start"],
    ["spa/app/page.tsx", '"use client"', "react"],
    ["spa/use-it.ts", "useState(0)", "react"],
    ["server/View.tsx", 'import "react";', "generic"],
    ["broken/View.tsx", "", "generic"],
  ])("takes %s with `%s` for %s", (file, content, framework) => {
    const root = project({
      "package.json": needing("react"),
      "site/package.json": needing("next", "react"),
      "start/package.json": needing("@tanstack/react-start", "react"),
      "spa/package.json": `\uFEFF${needing("react")}`,
      "server/package.json": needing("hono"),
      "broken/package.json": "{",
    });
    expect(detectFramework(file, content, root)).toBe(framework);
  });
});

describe("detectProjectType", () => {
  it.each<[string, Record<string, string>]>([
    ["nextjs", { "package.json": needing("react", "next") }],
    ["nuxt", { "nuxt.config.ts": "", "package.json": needing("vue") }],
    ["angular", { "angular.json": "" }],
    ["svelte", { "svelte.config.js": "" }],
    ["vue", { "package.json": needing("vue") }],
    ["react", { "package.json": needing("react", "tailwindcss") }],
    ["tailwind", { "tailwind.config.js": "" }],
    ["laravel", { artisan: "", "package.json": needing("tailwindcss") }],
    ["rails", { Gemfile: "", "config/routes.rb": "" }],
    ["django", { "manage.py": "", "requirements.txt": "" }],
    ["python", { "pyproject.toml": "" }],
    ["go", { "go.mod": "" }],
    ["rust", { "Cargo.toml": "" }],
    ["swift", { "App.xcodeproj/project.pbxproj": "" }],
    ["java", { "build.gradle.kts": "" }],
    ["scala", { "build.sbt": "" }],
    ["elixir", { "mix.exs": "" }],
    ["ruby", { Gemfile: "" }],
    ["generic", { "package.json": "null" }],
  ])("knows %s", (type, files) => {
    expect(detectProjectType(project(files))).toBe(type);
  });

  it("calls a missing folder generic", () => {
    expect(detectProjectType(`${project({})}/missing`)).toBe("generic");
  });
});
