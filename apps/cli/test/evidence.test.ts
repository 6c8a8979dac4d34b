import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { SOME_TEXT, ruled, sessionIn } from "./evidence-session.js";

const GUIDE = { "docs/guide.md": "Guide\n", "docs/other.md": "Other\n" };
const READ_GUIDE = { read: "docs/guide.md" };
const BLOCKED = /^\[BLOCKED]/;

it("lists all that is missing, tells expired from never seen, and is cleared by what it asks", async () => {
  const session = sessionIn(ruled({ allOf: [READ_GUIDE, { agent: "db-reviewer" }] }, { within: "30m" }), GUIDE);
  await session.read("docs/guide.md");
  session.wait(3 * 3600);
  expect(await session.write("db/1.sql")).toBe(
    [
      "[BLOCKED] Evidence needed first",
      "Required before changing db/1.sql:",
      "team/rule, within 30m:",
      "  - a read of docs/guide.md (expired: last seen 3h ago)",
      "  - a run of the sub-agent db-reviewer (never seen)",
      "Next:",
      "  1. Read docs/guide.md.",
      "  2. Run the sub-agent of type db-reviewer.",
      "  3. Then make this call again. If a step cannot be done here, stop and tell the user.",
    ].join("\n"),
  );
  expect(await session.write("src/1.sql")).toBe("");
  await session.read("docs/guide.md");
  await session.done("Agent", { subagent_type: "db-reviewer" });
  expect(await session.write("db/1.sql")).toBe("");
});

describe("a read through the shell", () => {
  it.each([
    "cat docs/guide.md",
    "cd docs && head -n 40 guide.md",
    "sed -n 1,80p docs/guide.md | head",
    "sh -c 'ls; tail docs/guide.md'",
    "rg -n Guide docs/guide.md",
    "cat docs/*.md",
    "bat ./docs/../docs/guide.md",
  ])("counts: %s", async (command) => {
    const session = sessionIn(ruled(READ_GUIDE), GUIDE);
    await session.ran(command);
    expect(await session.write("db/1.sql")).toBe("");
  });

  it.each([
    "sed -i s/a/b/ docs/guide.md",
    "sed --in-place s/a/b/ docs/guide.md",
    "cat docs/other.md > docs/guide.md",
    "cat docs/guide.md > /dev/null",
    "echo cat docs/guide.md",
    "wc -l docs/guide.md",
    "rg Guide docs",
    "ssh box cat docs/guide.md",
    "cat docs/other.md",
  ])("does not count: %s", async (command) => {
    const session = sessionIn(ruled(READ_GUIDE), GUIDE);
    await session.ran(command);
    expect(await session.write("db/1.sql")).toMatch(BLOCKED);
  });
});

it("gives no credit for a failed call, another session, or an edited log", async () => {
  const session = sessionIn(ruled(READ_GUIDE), GUIDE);
  await session.failed("Read", { file_path: session.at("docs/guide.md") }, { error: "No." });
  await session.read("docs/guide.md", { session_id: "two" });
  await session.read("docs/other.md");
  expect(await session.write("db/1.sql")).toMatch(BLOCKED);

  const logOf = (id: string) => {
    const names = fs.readdirSync(session.project.home, { recursive: true, encoding: "utf8" });
    return path.join(session.project.home, names.find((name) => name.endsWith(`${id}/evidence/current.jsonl`)) ?? "");
  };
  const edited = fs.readFileSync(logOf("one"), "utf8").replaceAll("other.md", "guide.md");
  fs.writeFileSync(logOf("one"), `${edited}{"version":1,"ki\n${fs.readFileSync(logOf("two"), "utf8")}`);
  expect(await session.write("db/2.sql")).toMatch(BLOCKED);
  expect(await session.write("db/2.sql", "", { session_id: "two" })).toBe("");
});

describe("a sub-agent's run", () => {
  const reply = (length: number) => ({ tool_response: { content: [{ type: "text", text: "x".repeat(length) }] } });
  it.each([
    ["claude-code", "Task", { subagent_type: "pack:reviewer" }, reply(501), true],
    ["claude-code", "Agent", { subagent_type: "subagent-reviewer" }, {}, true],
    ["claude-code", "Agent", { subagent_type: "reviewer" }, reply(500), false],
    ["claude-code", "Agent", { description: "reviewer" }, reply(501), false],
    ["claude-code", "Agent", { subagent_type: "reviewer-2" }, reply(501), false],
    ["claude-code", "mcp__x__spawn_agent", { agent_type: "reviewer" }, {}, false],
    ["kimi", "AgentSwarm", { subagent_type: "reviewer" }, {}, true],
    ["codex", "spawn_agent", { agent_type: "reviewer" }, { tool_response: '{"agent_id":"1"}' }, true],
    ["codex", "team_spawn_agent", { agent_type: "reviewer" }, {}, true],
  ])("on %s by %s %j", async (host, tool, input, fields, counts) => {
    const session = sessionIn(ruled({ agent: "reviewer", minReply: 500 }));
    session.host = host;
    await session.done(tool, input, fields);
    session.host = "claude-code";
    expect(await session.write("db/1.sql")).toMatch(counts ? /^$/ : BLOCKED);
  });

  it("counts once, though its stop and its result both report it", async () => {
    const session = sessionIn(ruled({ agent: "reviewer", count: 2 }));
    await session.send("SubagentStop", { agent_id: "a", agent_type: "reviewer" });
    await session.done("Agent", { subagent_type: "reviewer" });
    expect(await session.write("db/1.sql")).toContain("1 of 2 so far");
    await session.send("SubagentStop", { agent_id: "b", agent_type: "reviewer" });
    expect(await session.write("db/1.sql")).toBe("");
  });

  it("is replaced by equivalent work with a long enough reply", async () => {
    const equivalents = { scout: { tools: "Glob", programs: ["ls"], minReply: 50 } };
    const session = sessionIn(ruled({ agent: "scout", minReply: 500 }, {}, { equivalents }));
    await session.ran("ls", "a.txt");
    await session.ran("echo ls");
    expect(await session.write("db/1.sql")).toContain("Run the sub-agent of type scout, or call Glob, or run ls.");
    await session.ran("ls -la");
    expect(await session.write("db/1.sql")).toBe("");
  });
});

it("counts one call once, however many hooks saw it", async () => {
  const session = sessionIn(ruled({ tool: "mcp__my-db__*", count: 2 }));
  for (const id of ["same", "same"]) {
    await session.done("mcp__my_db__plan", {}, { tool_use_id: id });
  }
  expect(await session.write("db/1.sql")).toContain("1 of 2 so far");
  await session.done("mcp__my-db__plan", {});
  expect(await session.write("db/1.sql")).toBe("");
});

it("counts a cached reply, and a read of one, as the live call", async () => {
  const session = sessionIn(ruled({ tool: "WebFetch" }, {}, { cache: { pages: { tools: "WebFetch", ttl: "1h" } } }));
  const page = { url: "https://example.com", prompt: "Summarise." };
  await session.done("WebFetch", page, { tool_response: SOME_TEXT });

  session.common = { session_id: "two" };
  expect(await session.write("db/1.sql")).toMatch(BLOCKED);
  expect(await session.attempt("WebFetch", page)).toContain(SOME_TEXT);
  expect(await session.write("db/1.sql")).toBe("");

  session.common = { session_id: "three" };
  const [, entry = ""] = /ago: (\S+)/.exec(await session.send("SubagentStart", { agent_id: "a" })) ?? [];
  expect(await session.write("db/1.sql")).toMatch(BLOCKED);
  await session.read(entry);
  expect(await session.write("db/1.sql")).toBe("");
});

describe("tests since the last edit", () => {
  const config = ruled({ receipt: "test" }, { before: { command: "git push" }, within: "last-edit" });

  it("weakness 7: only a real, unmasked run earns a receipt", async () => {
    const session = sessionIn(config);
    await session.ran("echo jest");
    expect(await session.attempt("Bash", { command: "git -C . push origin main" })).toContain("never seen");
    await session.ran("npm test || true");
    expect(await session.attempt("Bash", { command: "git push" })).toContain("result is unknown");
    await session.ran("pytest");
    expect(await session.attempt("Bash", { command: "git push" })).toBe("");
  });

  it("weakness 8: an edit, a later failure and a missing exit code each cancel it", async () => {
    const session = sessionIn(config);
    const push = () => session.attempt("Bash", { command: "git push" });
    await session.ran("npm test");
    await session.ran("echo a > a.js");
    expect(await push()).toContain("expired");
    await session.ran("npm test");
    await session.failed("Bash", { command: "npm test" }, { error: "Exit code 1" });
    expect(await push()).toContain("the last one failed");
    await session.done("Bash", { command: "npm test" });
    expect(await push()).toContain("result is unknown");
    expect(await session.attempt("Bash", { command: "npm test; git push" })).toMatch(BLOCKED);
    expect(await session.attempt("Bash", { command: "git pushy; echo git push" })).toBe("");
  });
});

it("weakness 6: a patch and a shell write meet the same rule as a Write", async () => {
  const session = sessionIn(ruled(READ_GUIDE), GUIDE);
  expect(await session.attempt("Bash", { command: "echo x > db/1.sql" })).toContain("changing db/1.sql");
  session.host = "codex";
  const command = "*** Begin Patch\n*** Add File: a.txt\n+a\n*** Add File: db/2.sql\n+a\n*** End Patch";
  expect(await session.attempt("apply_patch", { command })).toContain("before changing db/2.sql:");
  await session.done("Bash", { command: "cat docs/guide.md" }, { tool_response: "Guide" });
  expect(await session.attempt("apply_patch", { command })).toBe("");
});

it.each([
  ["make lint", true],
  ["cd . && make lint 2>&1 && echo ok", true],
  ["ls; make lint;", true],
  ["make lint || true", false],
  ["make lint | tail", false],
  ["make lint; echo done", false],
  ["make lint &", false],
])("takes `%s` for a run that succeeded: %s", async (command, counts) => {
  const session = sessionIn(ruled({ run: "make lint" }));
  await session.ran(command);
  expect(await session.write("db/1.sql")).toMatch(counts ? /^$/ : /hid its exit code/);
});

it("asks nothing of what git restores or renames, and does of a copy", async () => {
  const session = sessionIn(ruled(READ_GUIDE), { ...GUIDE, "db/1.sql": "" });
  expect(await session.attempt("Bash", { command: "git checkout db/1.sql && git mv db/1.sql db/2.sql" })).toBe("");
  expect(await session.attempt("Bash", { command: "cp db/1.sql db/2.sql" })).toMatch(BLOCKED);
});

it("lets a rule's own evidence through it", async () => {
  const session = sessionIn(ruled(READ_GUIDE, { before: { tools: "Read", paths: "docs" } }), GUIDE);
  expect(await session.attempt("Bash", { command: "cat docs/other.md" })).toMatch(BLOCKED);
  expect(await session.attempt("Read", { file_path: session.at("docs/guide.md") })).toBe("");
});

it("says so when the file to read does not exist", async () => {
  expect(await sessionIn(ruled(READ_GUIDE)).write("db/1.sql")).toContain("there is no such file");
});

it("takes a rule's level from `rules`", async () => {
  expect(await sessionIn({ ...ruled(READ_GUIDE), rules: { "team/rule": "ask" } }).write("db/1.sql")).toMatch(
    /^\[CONFIRM]/,
  );
  expect(await sessionIn({ ...ruled(READ_GUIDE), rules: { "team/rule": "off" } }).write("db/1.sql")).toBe("");
});

describe("trivial edits", () => {
  const config = {
    ...ruled(READ_GUIDE, { skipsTrivial: true }),
    guards: [{ id: "team/frozen", level: "block", message: "No.", paths: "db/frozen.sql" }],
  };
  const lines = (amount: number) => "a\n".repeat(amount);

  it("pass four times in a sliding window, and only an allowed one spends the budget", async () => {
    const session = sessionIn(config, GUIDE);
    expect(await session.edit("db/frozen.sql")).toMatch(BLOCKED);
    for (const id of ["1", "1", "1", "2", "3", "4"]) {
      expect(await session.edit("db/1.sql", { new_string: lines(4) }, { tool_use_id: id })).toBe("");
      session.wait(10);
    }
    expect(await session.edit("db/1.sql")).toMatch(BLOCKED);
    session.wait(81);
    expect(await session.edit("db/1.sql")).toBe("");
    expect(await session.edit("db/1.sql")).toMatch(BLOCKED);
  });

  it("weakness 13: a large deletion, a replace-all and a Write are not trivial", async () => {
    const session = sessionIn(config, GUIDE);
    expect(await session.edit("db/1.sql", { old_string: lines(500), new_string: "" })).toMatch(BLOCKED);
    expect(await session.edit("db/1.sql", { new_string: lines(5) })).toMatch(BLOCKED);
    expect(await session.edit("db/1.sql", { replace_all: true })).toMatch(BLOCKED);
    expect(await session.write("db/1.sql")).toMatch(BLOCKED);
  });
});

describe("with the apex preset", () => {
  const prepared = async (files = {}) => {
    const session = sessionIn({ extends: ["apex"] }, files);
    await session.ran("ls -la");
    await session.done("WebSearch", { query: "modules" }, { tool_response: SOME_TEXT });
    return session;
  };

  it("weakness 13: the window does not run out in mid-task, but does after a pause", async () => {
    const session = await prepared();
    for (const file of ["a.ts", "b.ts", "c.ts", "d.ts"]) {
      session.wait(100);
      expect(await session.write(file)).toBe("");
    }
    session.wait(121);
    expect(await session.write("e.ts")).toContain("expired");
  });

  it("weakness 4: whole folder names are ignored, and not names that hold them", async () => {
    const session = sessionIn({ extends: ["apex"] });
    for (const file of ["src/builder.ts", "src/distance.ts"])
      expect(await session.write(file)).toContain("apex/freshness");
    for (const file of ["dist/a.js", "node_modules/a/a.js", "README.md"]) expect(await session.write(file)).toBe("");
    await session.done("mcp__files__delete_example", {}, { tool_response: SOME_TEXT });
    expect(await session.write("src/a.ts")).toContain("research-expert (never seen)");
  });

  it("weakness 3: with no config, a first code file needs nothing", async () => {
    expect(await sessionIn({}).write("src/a.ts")).toBe("");
  });

  it("asks for brainstorming only of the lead, for a new file, after a prompt for something new", async () => {
    const session = await prepared({ "old.ts": "a\n" });
    await session.send("UserPromptSubmit", { prompt: "Add a test and fix the address." });
    expect(await session.write("new.ts")).toBe("");
    await session.send("UserPromptSubmit", { prompt: "Build a cart." });
    expect(await session.write("old.ts")).toBe("");
    expect(await session.write("new.ts", "a\n", { agent_id: "a", agent_type: "helper" })).toBe("");
    expect(await session.write("new.ts")).toContain("apex/brainstorm");
  });

  const reference = (glob: string) => `---\napplies-to: "${glob}"\n---\n`;

  it("weakness 13: references that match nothing demand nothing, and a new one is noticed", async () => {
    const session = await prepared({ ".claude/skills/solid-go/references/a.md": reference("*.go") });
    expect(await session.write("a.ts")).toBe("");
    session.project.write({ ".claude/skills/solid-go/references/b.md": reference("*.ts") });
    expect(await session.write("a.ts")).toContain("Read .claude/skills/solid-go/references/b.md.");
  });

  it.each(["../home/.codex/skills/solid-ts/references/a.md", ".claude/skills/solid-ts/SKILL.md"])(
    "takes the project's copy of a skill first, and accepts a read of %s",
    async (file) => {
      const session = await prepared({ ".claude/skills/solid-ts/references/a.md": reference("*.ts") });
      session.project.write({
        "../home/.codex/skills/solid-ts/references/a.md": reference("*.ts"),
        "../home/.codex/skills/solid-ts/references/b.md": reference("*.ts"),
      });
      expect((await session.write("a.ts")).match(/a read of \S+/g)).toEqual([
        "a read of .claude/skills/solid-ts/references/a.md",
      ]);
      await session.read(file);
      expect(await session.write("a.ts")).toBe("");
    },
  );

  it("finds the newest copy of a marketplace's skill", async () => {
    const session = await prepared();
    const inVersion = (version: string) =>
      `../home/.claude/plugins/cache/fusengine-plugins/ts/${version}/skills/solid-ts/references/a.md`;
    session.project.write({ [inVersion("1.9.0")]: reference("*.ts"), [inVersion("1.10.0")]: reference("*.ts") });
    expect(await session.write("a.ts")).toContain(session.at(inVersion("1.10.0")));
  });

  it("holds a design agent to the corpus, where one is installed", async () => {
    const tokens = Object.fromEntries(["a", "b", "c"].map((name) => [`corpus/tokens-${name}.md`, "x"]));
    const config = {
      extends: ["apex"],
      workflow: { references: { corpus: "corpus" } },
      rules: { "apex/design-skill": "off" },
    };
    const session = sessionIn(config, { "corpus/README.md": "x", ...tokens });
    session.common = { session_id: "one", agent_id: "d", agent_type: "designer" };
    expect(await session.write("design-system.md")).toMatch(
      /screenshot \(2 times\)[^]*README[^]*\(3 different files\)/,
    );
    for (const id of ["1", "2"]) await session.done("mcp__web__screenshot", {}, { tool_use_id: id });
    await session.read("corpus/tokens-c.md", { agent_id: "other", agent_type: "scout" });
    for (const name of ["README", "tokens-a", "tokens-a", "tokens-b"]) await session.read(`corpus/${name}.md`);
    expect(await session.write("design-system.md")).toContain("2 of 3 so far");
    await session.read("corpus/tokens-c.md");
    expect(await session.write("design-system.md")).toBe("");

    const citing = (file: string) => ({ "design-system.md": `## Design Reference\n${file}\noklch(60% 0.02 40)\n` });
    session.project.write(citing("tokens-z.md"));
    expect(await session.write("index.html")).toContain("name a corpus file that you read");
    session.project.write(citing("tokens-b.md"));
    expect(await session.write("index.html")).toBe("");

    await session.send("SubagentStop");
    const archived = () =>
      fs
        .readdirSync(session.project.home, { recursive: true, encoding: "utf8" })
        .filter((name) => /pipelines\/.*json$/.test(name));
    expect(archived().map((name) => JSON.parse(session.project.read(`../home/${name}`)))).toMatchObject([
      { variant: "full", stages: ["identity", "inspiration", "design-system"] },
    ]);
    session.wait(8 * 24 * 3600);
    await session.send("SessionStart", { agent_id: undefined });
    expect(archived()).toEqual([]);
  });
});

describe("a transcript", () => {
  const transcriptOf = (
    session: ReturnType<typeof sessionIn>,
    calls: { id: string; agoS?: number; is_error?: boolean; sessionId?: string }[],
  ) =>
    calls
      .flatMap(({ id, agoS = 0, is_error, sessionId = "one" }) =>
        [
          { type: "tool_use", id, name: "Read", input: { file_path: session.at(`docs/${id}.md`) } },
          { type: "tool_result", tool_use_id: id, content: "Text", is_error },
        ].map((part) =>
          JSON.stringify({ sessionId, timestamp: new Date(session.now - agoS * 1000), message: { content: [part] } }),
        ),
      )
      .join("\n");

  it("gives a sub-agent's reads at its stop, with their own times", async () => {
    const session = sessionIn(ruled({ allOf: [READ_GUIDE, { read: "docs/other.md" }] }, { within: "10m" }), GUIDE);
    session.project.write({ "../agent.jsonl": transcriptOf(session, [{ id: "guide", agoS: 3600 }, { id: "other" }]) });
    await session.send("SubagentStop", { agent_id: "a", agent_transcript_path: session.at("../agent.jsonl") });
    expect((await session.write("db/1.sql")).match(/- .*/g)).toEqual([
      "- a read of docs/guide.md (expired: last seen 1h ago)",
    ]);
  });

  it("is checked before a refusal, and no call counts twice", async () => {
    const session = sessionIn(ruled({ tool: "Read", count: 2 }), GUIDE);
    session.common = { session_id: "one", transcript_path: session.at("../one.jsonl") };
    await session.read("docs/guide.md", { tool_use_id: "guide" });
    const useless = [{ id: "guide" }, { id: "failed", is_error: true }, { id: "forked", sessionId: "two" }];
    session.project.write({ "../one.jsonl": `{"tool_use\n${transcriptOf(session, useless)}` });
    expect(await session.write("db/1.sql")).toContain("1 of 2 so far");
    session.project.write({ "../one/subagents/agent-a.jsonl": transcriptOf(session, [{ id: "other" }]) });
    expect(await session.write("db/1.sql")).toBe("");
  });
});

it("does not apply an agent's unapproved loosening of the preset", async () => {
  const session = sessionIn({ extends: ["apex"] });
  await session.send("UserPromptSubmit", { prompt: "Go." });
  await session.attempt("Bash", { command: "./generate" });
  for (const loosened of [
    {},
    { extends: ["apex"], rules: { "apex/freshness": "ask" } },
    { extends: ["apex"], workflow: { codeFiles: [] } },
  ]) {
    session.project.write({ "checkrein.config.json": JSON.stringify(loosened) });
    expect(await session.write("a.ts")).toMatch(/^\[BLOCKED][^]*apex\/freshness/);
  }
});

it("lets the document that it requires be written", async () => {
  const session = sessionIn(ruled({ document: "PLAN.md" }, { before: { tools: ["Write", "Edit"] } }));
  expect(await session.write("OLD-PLAN.md")).toContain("Write PLAN.md.");
  expect(await session.write("PLAN.md")).toBe("");
  session.project.write({ "PLAN.md": "First this." });
  expect(await session.write("OLD-PLAN.md")).toBe("");
});

it.each([
  ["browser_navigate", "browser_press_key", "browser_take_screenshot"],
  ["navigate_page", "evaluate_script", "take_screenshot"],
])("lets a design agent through with only %s, %s and %s", async (navigate, scroll, screenshot) => {
  const session = sessionIn({ extends: ["apex"] });
  const agent = { agent_id: "a", agent_type: "design-expert" };
  await session.done(`mcp__web__${scroll}`, {}, agent);
  await session.done(`mcp__web__${navigate}`, {}, agent);
  expect(await session.attempt(`mcp__web__${screenshot}`, {}, agent)).toMatch(BLOCKED);
  await session.done(`mcp__web__${scroll}`, {}, agent);
  expect(await session.attempt(`mcp__web__${screenshot}`, {}, agent)).toBe("");
});

// The clock is the test runner's own: a pattern that rescans the line takes minutes here.
it("gets through a design agent's minified page, and a file of blank lines", async () => {
  const session = sessionIn({ extends: ["apex"], rules: { "workflow/file-size": "off" } });
  const content = `${"a: font gradient(b), ".repeat(50_000)}<p style="font-family: Arial">`;
  const agent = { agent_id: "a", agent_type: "design-expert" };
  expect(await session.done("Write", { file_path: session.at("a.html"), content }, agent)).toContain("are banned");
  expect(await session.write("a.ts", `f({${"\n".repeat(500_000)}queryFn: g });`)).toContain("`queries/`");
});

it("lets a call through that reads a path which cannot be looked up", async () => {
  const session = sessionIn(ruled(READ_GUIDE, { before: { tools: "Read", paths: "db/**" } }), GUIDE);
  session.project.run("ln", ["-s", "loop", "loop"]);
  expect(await session.attempt("Bash", { command: "cat loop" })).toBe("");
});

it("gives a pipeline's strongest verdict when a write both strays and breaks a rule", async () => {
  const rules = [{ id: "team/guide", before: { paths: "db/**" }, require: READ_GUIDE, level: "block" }];
  const stages = [{ name: "guide", require: READ_GUIDE }];
  const pipelines = [{ id: "team/writer", agent: "writer", stages, rules, writes: ["docs/**"] }];
  const session = sessionIn({ workflow: { pipelines }, rules: { "team/writer": "inform" } }, GUIDE);
  session.common = { session_id: "one", agent_id: "a", agent_type: "writer" };
  await session.send("SubagentStart");
  expect(await session.write("a.sql")).toMatch(/^\[NOTE] Not this agent's file/);
  expect(await session.write("db/1.sql")).toMatch(BLOCKED);
});
