import type { TasteSettings } from "@checkrein/contracts/workflow";
import { SIZE_DEFAULTS } from "@checkrein/policy-core/edits";

const SCRIPTS = "*.{ts,tsx,js,jsx}";
const NO_TESTS = "!{*.test.*,*.spec.*,*.stories.*,__tests__,__mocks__}";

export const APEX_TASTE: TasteSettings = {
  fileSize: {
    maxLines: SIZE_DEFAULTS.maxLines,
    exemptAgents: SIZE_DEFAULTS.exemptAgents,
    limits: {
      "**/app/**/{page,layout,route,loading,error,not-found,template}.{ts,tsx,js,jsx}": "+50",
      "*{View,Screen}.swift": "+50",
      "**/Views/**/*.swift": "+50",
      "**/Http/Controllers/**/*.php": 80,
      "**/{store,stores}/**/*.{ts,js}": 40,
      "*.store.{ts,js}": 40,
      "**/hooks/**/use[A-Z-]*.{ts,tsx,js,jsx}": 30,
      "*.{test,spec}.*": "+0",
      "*.gen.ts": "off",
    },
  },
  placement: [
    {
      id: "apex/hooks-folder",
      paths: [SCRIPTS, NO_TESTS, "!{hooks,store,stores,query,queries}", "!*.store.*"],
      dependencies: ["react", "next"],
      forbid: [{ declares: "^use[A-Z]", kinds: ["function"], exported: true }],
      message: "Move the hook to a file in a `hooks/` folder, and import it from there.",
    },
    {
      id: "apex/stores-folder",
      paths: [SCRIPTS, "*.{vue,svelte}", NO_TESTS, "!{store,stores}"],
      forbid: [
        { calls: "^(create|createStore|createWithEqualityFn)$", from: "^zustand(/|$)" },
        { calls: "^defineStore$", from: "^pinia$" },
        { calls: "^(configureStore|createSlice)$", from: "^@reduxjs/toolkit$" },
      ],
      message: "Move the store to a file in a `stores/` folder, and import it from there.",
    },
    {
      id: "apex/queries-folder",
      paths: [SCRIPTS, "*.{vue,svelte}", NO_TESTS, "!{query,queries}"],
      forbid: [{ code: String.raw`(queryFn|mutationFn)(?<=[{,]\s*(?:queryFn|mutationFn))(?=\s*[:(])` }],
      message: "Define the query in a file in a `queries/` folder, and import it from there.",
    },
    {
      id: "apex/feature-imports",
      paths: [SCRIPTS, "*.{vue,svelte}", NO_TESTS],
      isolate: { folders: ["modules", "features"], shared: ["core", "cores", "shared"] },
      message: "Move what both modules need to the shared `core` module, and import it from there.",
    },
    {
      id: "apex/use-client",
      paths: ["**/app/**/*.{tsx,jsx}", NO_TESTS],
      dependencies: ["next"],
      when: [
        {
          calls: "^use(State|Reducer|Effect|LayoutEffect|Ref|Context|Transition|ActionState|Optimistic)$",
          from: "^react$",
        },
        { calls: "^use(Router|Pathname|SearchParams|Params)$", from: "^next/navigation$" },
        { code: String.raw`(?<=\s)on(Click|Change|Submit|Input|KeyDown|KeyUp|Focus|Blur)(?==\{)` },
      ],
      require: [{ directive: "^use client$" }],
      message: 'Start the file with `"use client";`, or move the interactive part to a component that does.',
    },
    {
      id: "apex/generated-routes",
      paths: "routeTree.gen.ts",
      generated: true,
      message: "Change the route files instead. The router writes this file from them.",
    },
  ],
  duplicateSymbols: {
    ignore: [
      "generateMetadata",
      "generateStaticParams",
      "generateViewport",
      "getServerSideProps",
      "getStatic*",
      "dynamicParams",
      "ErrorBoundary",
    ],
  },
};
