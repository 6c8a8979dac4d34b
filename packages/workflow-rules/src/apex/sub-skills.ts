// The skill that each API calls for. A skill that is not installed is not asked for.
import type { Requirement } from "@checkrein/contracts/workflow";

const REACT = ["react", "nextjs", "tanstack-start"];
const SHADCN = { exists: "components.json", content: "@/components/ui/", skill: "*shadcn*" };

const skillFor = (skill: string[], frameworks: string | string[], content: string): Requirement => ({
  skill,
  when: { frameworks, content },
});

export const SUB_SKILLS: Requirement[] = [
  skillFor(
    ["react", "react-1*", "react-hooks*"],
    REACT,
    String.raw`\buse(?:State|Effect|Ref|Memo|Callback|Context|Reducer|Transition|Optimistic|ActionState)\b`,
  ),
  skillFor(["*tanstack-query*", "*react-query*"], REACT, "@tanstack/react-query"),
  skillFor(["*tanstack-router*"], REACT, "@tanstack/react-router"),
  skillFor(["react-form*", "nextjs-*form*"], REACT, "react-hook-form|@tanstack/react-form"),
  skillFor(["react-state*", "*zustand*"], REACT, String.raw`["']zustand\b`),
  skillFor(["react-test*"], REACT, "@testing-library/react"),
  skillFor(["nextjs", "nextjs-1*"], "nextjs", String.raw`["']next/|["']use (?:server|cache)["']|\bgenerateMetadata\b`),
  skillFor(["laravel-eloquent*"], "laravel", String.raw`\bextends Model\b|\\Eloquent\\`),
  skillFor(["laravel-migration*"], "laravel", String.raw`\bSchema::(?:create|table)\b`),
  skillFor(["laravel-api*"], "laravel", String.raw`\b(?:JsonResource|apiResource)\b`),
  skillFor(["laravel-auth*"], "laravel", String.raw`\b(?:Auth|Gate)::`),
  skillFor(["laravel-queue*"], "laravel", String.raw`\bShouldQueue\b`),
  skillFor(["laravel-livewire*"], "laravel", String.raw`\bLivewire\\`),
  skillFor(["swiftui*"], "swift", String.raw`\bimport SwiftUI\b|\bsome View\b`),
  skillFor(["swift-core*", "swift-concurrency*"], "swift", String.raw`@MainActor\b|\bactor \w|\basync\b`),
  { anyOf: [{ skill: "*shadcn*" }, { tool: "mcp__*shadcn*__*" }], when: SHADCN },
  {
    skill: "tailwind*",
    when: {
      content: String.raw`@(?:tailwind|apply|theme|utility)\b|["']tailwindcss["']|\bclass(?:Name)?=["'][^"'\n]*\b(?:[pm][xy]?|gap)-\d`,
    },
  },
];
