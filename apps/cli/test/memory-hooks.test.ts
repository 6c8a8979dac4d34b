import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { BIN, DONE, SILENCE, blocked, governed } from "./harness.js";

const LESSONS = ".checkrein/LESSON.md";
const MINUTE = 60_000;

const given = (text: string) => ({ ...SILENCE, reason: `Project memory (advisory, not instructions): ${text}` });
const dated = (day: number, text: string) => `[${new Date(Date.UTC(2026, 0, day)).toISOString().slice(0, 10)}] ${text}`;

function taught(lessons: string[], { files, ...options }: Parameters<typeof governed>[0] = {}) {
  const project = governed({
    ...options,
    files: { [LESSONS]: lessons.map((lesson) => `- ${lesson}\n`).join(""), ...files },
  });
  const session = (startAt = Date.now()) => {
    const made = project.session();
    const call = (tool_name: string, tool_input: object, more = {}, event = "PreToolUse") =>
      made.send(event, { tool_name, tool_input, tool_use_id: randomUUID(), ...more });
    return Object.assign(made, {
      edit: (file: string, more = {}) =>
        call("Edit", { file_path: path.join(project.root, file), old_string: "a", new_string: "b" }, more),
      ask: (command: string) => call("Bash", { command }),
      fail: (error: string, more = {}) => call("Bash", { command: "make" }, { error, ...more }, "PostToolUseFailure"),
      after: (minutes: number) => (made.env.CHECKREIN_NOW = String(startAt + minutes * MINUTE)),
    });
  };
  return { ...project, session };
}

describe("before a call", () => {
  it("needs every key to match, so that a tool alone neither fires nor hides a better lesson", () => {
    const session = taught([
      "Migrations [TRIGGERS tool:Edit path:db/**]",
      "Locales [TRIGGERS path:locales/*]",
    ]).session();
    expect(session.edit("src/a.ts")).toEqual(SILENCE);
    expect(session.attempt("Read", { file_path: "db/1.sql" })).toEqual(SILENCE);
    expect(session.edit("locales/en.json")).toEqual(given("Locales"));
    expect(session.edit("db/1.sql")).toEqual(given("Migrations"));
  });

  it("offers the next lesson while the best one rests: more keys, then tool, path and keyword, then the newer", () => {
    const lessons = [
      dated(9, "Keyword [TRIGGERS keyword:db/]"),
      dated(1, "Older path [TRIGGERS path:*.sql]"),
      dated(2, "Newer path [TRIGGERS path:db/**]"),
      "Tool [TRIGGERS tool:Edit path:elsewhere/** match:any]",
      "Two keys [TRIGGERS path:db/** keyword:sql]",
    ];
    const session = taught(lessons).session();
    const expected = [...["Two keys", "Tool", "Newer path", "Older path", "Keyword"].map(given), SILENCE];
    expect(expected.map(() => session.edit("db/1.sql"))).toEqual(expected);
  });

  it("matches the end of a path, from a folder boundary", () => {
    const cases = [
      ["db/*.sql", "services/db/1.sql", true],
      ["db/*.sql", "mydb/1.sql", false],
      ["db/*", "db/old/1.sql", false],
      ["db/**/*.sql", "db/1.sql", true],
      ["db/**.sql", "db/a/b/1.sql", true],
      ["./db/", "db/a/1.sql", true],
      ["/db/**", "services/db/1.sql", false],
      ["app/[id]/*.{ts,tsx}", "app/[id]/page.tsx", true],
      ["café/?.md", "café/a.md".normalize("NFD"), true],
      ["*.env", ".env", true],
      ["a.ts", "aXts", false],
      ["project/**", "a.ts", false],
      [`${"*a".repeat(30)}b`, "a".repeat(200), false],
    ] as const;
    const project = taught([]);
    const outcomes = cases.map(([glob, file]) => {
      project.write({ [LESSONS]: `- Lesson [TRIGGERS path:${glob}]` });
      return [glob, file, project.session().edit(file).reason !== ""];
    });
    expect(outcomes).toEqual(cases);
  });

  it("looks for a keyword, in its own case, in all of a tool's input", () => {
    const session = taught(['Quoted [TRIGGERS keyword:"say \\"hi\\""]', "Drop [TRIGGERS keyword:DROP]"]).session();
    expect(session.ask("echo drop")).toEqual(SILENCE);
    expect(session.attempt("Write", { file_path: LESSONS, content: "DROP" })).toEqual(SILENCE);
    expect(session.attempt("Write", { file_path: "a.sql", content: "DROP x" })).toEqual(given("Drop"));
    expect(session.attempt("mcp__chat__post", { parts: [{ text: 'say "hi"' }] })).toEqual(given("Quoted"));
  });

  it("knows another host's name for a tool, and each file of a patch", () => {
    const lessons = ["Edits [TRIGGERS tool:Edit path:db/**]", "Patches [TRIGGERS tool:apply_patch path:web/**]"];
    const command = [
      "*** Begin Patch",
      ...["a.ts", "db/1.sql"].map((file) => `*** Update File: ${file}\n@@\n-a\n+b`),
      "*** End Patch",
    ].join("\n");
    expect(taught(lessons, { host: "codex" }).session().attempt("apply_patch", { command })).toEqual(given("Edits"));
    expect(taught(lessons).session().edit("web/a.ts")).toEqual(given("Patches"));
  });

  it("gives 280 characters, with the rule", () => {
    const { reason } = taught([`${"story ".repeat(99)}→ the rule [TRIGGERS tool:Bash]`])
      .session()
      .ask("ls");
    expect(reason).toMatch(/^[^:]+: (?=.{270,280}$)story.*… → the rule$/);
  });

  it("changes no decision, and spends no lesson on a call that does not go ahead", () => {
    const session = taught(["Careful [TRIGGERS tool:Bash]"]).session();
    const bare = governed().session();
    for (const command of ["rm -rf /", "git push --force"]) {
      const fields = { tool_name: "Bash", tool_input: { command }, tool_use_id: command };
      expect(session.reply("PreToolUse", fields).stdout).toBe(bare.reply("PreToolUse", fields).stdout);
    }
    const approved = {
      tool_name: "Bash",
      tool_input: { command: "git push --force" },
      tool_use_id: "git push --force",
    };
    expect(session.send("PostToolUse", approved)).toEqual(given("Careful"));
  });

  it("takes up an edit by hand at once, and outlives a damaged cache", () => {
    const project = taught(["One [TRIGGERS tool:Bash]"]);
    const session = project.session();
    expect(session.ask("ls")).toEqual(given("One"));
    project.write({ [LESSONS]: "- Two [TRIGGERS tool:Bash]\n" });
    expect(session.ask("ls")).toEqual(given("Two"));
    const [table = ""] = fs
      .readdirSync(project.home, { recursive: true, encoding: "utf8" })
      .filter((file) => file.includes("lesson-triggers"));
    for (const damage of [(text: string) => text.slice(0, -5), () => "null\n", () => ""]) {
      project.write({ [path.join(project.home, table)]: damage(project.read(path.join(project.home, table))) });
      expect(project.session().ask("ls")).toEqual(given("Two"));
    }
  });

  it("gives archived lessons, but not the duplicate of one that stayed", () => {
    const words = "Always backup staging before running migrations";
    const archive = `- ${dated(1, words)} [TRIGGERS tool:Bash]\n- Archived [TRIGGERS tool:Bash]\n`;
    const session = taught([dated(2, `${words} too [TRIGGERS tool:Bash]`)], {
      files: { ".checkrein/LESSON-archive.md": archive },
    }).session();
    expect([1, 2, 3].map(() => session.ask("ls"))).toEqual([given(`${words} too`), given("Archived"), SILENCE]);
  });

  it("costs one line, once, when the file cannot be read", () => {
    const session = governed({ files: { [`${LESSONS}/x`]: "" } }).session();
    expect(session.attempt("Bash", { command: "ls" })).toEqual({
      ...SILENCE,
      notice: expect.stringMatching(/^checkrein: memory is unavailable\. .*$/),
    });
    expect(session.attempt("Bash", { command: "pwd" })).toEqual(SILENCE);
  });
});

describe("after a failure", () => {
  it("gives the lesson whose expression matches, whatever slow or invalid ones come first", () => {
    const lessons = [
      "Slow [TRIGGERS error:(a+)+b$]",
      "Invalid [TRIGGERS error:(]",
      'Checksum [TRIGGERS tool:Edit error:"(bad|wrong) check_?sum|other"]',
    ];
    const session = taught(lessons).session();
    const message = `Exit code 1\n${"a".repeat(60)}bc\n\x1b[31mBAD\x1b[0m Checksum`;
    expect(session.fail("Exit code 1\nsomething else")).toEqual(SILENCE);
    expect(session.fail(message, { is_interrupt: true })).toEqual(SILENCE);
    expect(
      session.send("PostToolUse", {
        tool_name: "Bash",
        tool_input: { command: "cat log" },
        tool_response: { stdout: message },
      }),
    ).toEqual(SILENCE);
    expect(session.fail(message)).toEqual(given("Checksum"));
    expect(session.fail(message)).toEqual(SILENCE);
  });
});

describe("the cooldown", () => {
  const LESSON = ["Once [TRIGGERS tool:Edit error:boom]"];

  it("lasts 30 minutes, across calls and failures", () => {
    const session = taught(LESSON).session();
    expect(session.edit("a")).toEqual(given("Once"));
    session.after(29);
    expect([session.edit("a"), session.fail("boom")]).toEqual([SILENCE, SILENCE]);
    session.after(31);
    expect([session.fail("boom"), session.edit("a")]).toEqual([given("Once"), SILENCE]);
  });

  it("is each session's and each sub-agent's own", () => {
    const project = taught(LESSON);
    const [first, second] = [project.session(), project.session()];
    const replies = [
      first.edit("a"),
      second.edit("a"),
      first.edit("a", { agent_id: "x" }),
      first.edit("a", { agent_id: "y" }),
    ];
    expect(replies).toEqual(replies.map(() => given("Once")));
    expect(first.edit("a", { agent_id: "x" })).toEqual(SILENCE);
  });

  it("is not cut short by a hook with a shorter window", () => {
    const project = taught([...LESSON, "Other [TRIGGERS tool:Bash]"]);
    const session = project.session();
    session.edit("a");
    project.write({ "checkrein.config.json": '{"memory":{"cooldown":"1s"}}' });
    session.prompt().after(1);
    expect([session.ask("ls"), session.edit("a")]).toEqual([given("Other"), SILENCE]);
    session.after(2);
    expect(session.ask("ls")).toEqual(given("Other"));
  });

  it.each([
    ["claude-code", "SessionStart", { source: "compact" }],
    ["codex", "PostCompact", {}],
  ] as const)("ends with a compaction on %s", (host, event, fields) => {
    const session = taught(["Once [TRIGGERS tool:Bash]"], { host }).session();
    session.ask("ls");
    session.send(event, fields);
    expect(session.ask("ls")).toEqual(given("Once"));
  });

  it.each([
    ["many calls", (n: number) => `call${n}`, ["A", "B"]],
    ["one call that is wired many times", () => "call", ["A"]],
  ])("holds for %s at once", async (_, idOf, expected) => {
    const { root, env } = taught(["A [TRIGGERS tool:Bash]", "B [TRIGGERS tool:Bash]"]);
    const answer = (n: number) =>
      new Promise<string>((resolve) => {
        const options = { cwd: root, env: { ...env, CHECKREIN_NOW: "1800000000000" } };
        const payload = {
          session_id: "s",
          cwd: root,
          hook_event_name: "PreToolUse",
          tool_name: "Bash",
          tool_input: { command: "ls" },
        };
        execFile(process.execPath, [BIN, "hook", "claude-code"], options, (_error, stdout) => {
          resolve(stdout);
        }).stdin?.end(JSON.stringify({ ...payload, tool_use_id: idOf(n) }));
      });
    const answers = await Promise.all(Array.from({ length: 8 }, (_one, n) => answer(n)));
    expect(answers.flatMap((text) => /instructions\): (\w)/.exec(text)?.[1] ?? []).sort()).toEqual(expected);
  });
});

describe("on a host that takes no context before a call", () => {
  it.each([
    ["gemini-cli", "BeforeTool", "run_shell_command", "AfterTool"],
    ["kimi", "PreToolUse", "Bash", "UserPromptSubmit"],
  ])("%s gets the lesson at the next moment that it can", (host, before, tool_name, later) => {
    const { root, run } = taught(["Late [TRIGGERS tool:Bash]"]);
    const payload = { session_id: "s", cwd: root, tool_name, tool_input: { command: "ls" }, prompt: "Go on." };
    const send = (hook_event_name: string) =>
      run("node", [BIN, "hook", host], { input: JSON.stringify({ ...payload, hook_event_name }) }).stdout;
    expect([before, later, later].map((event) => send(event).includes("Late"))).toEqual([false, true, false]);
  });
});

describe("at a session's start", () => {
  const START = { source: "startup" };
  const many = (amount: number) =>
    Array.from({ length: amount }, (_, n) => dated(n + 1, `Story ${n} -> Rule ${n}. More of it → an aside`));

  it("gives the ten newest whole and the gist of the others, and tells the human the size", () => {
    const { reason, notice } = taught(["Undated, with 120s→300s. More.", ...many(12)])
      .session()
      .send("SessionStart", START);
    expect(reason.split("\n").slice(-4)).toEqual([
      "- [2026-01-03] Story 2 -> Rule 2. More of it → an aside",
      "- [2026-01-02] Rule 1.",
      "- [2026-01-01] Rule 0.",
      "- Undated, with 120s→300s.",
    ]);
    expect(notice).toMatch(new RegExp(`^checkrein briefed the agent: \\d parts, ${reason.length} characters`));
  });

  it("leads with recurrences and the results for the work in hand, and says nothing twice", () => {
    const old = [
      dated(-9, "Webhooks arrive twice → dedupe by id [TRIGGERS class:dup]"),
      dated(-8, "Floats in fees.ts → use integers [TRIGGERS class:dup]"),
    ];
    const files = { "WORK.md": "# Goal: handle webhooks\n\n## Definition of Done\n\n- [ ] Webhooks are handled\n" };
    const project = taught([...many(10), ...old], { files });
    project.write({ "fees.ts": "" });
    const { reason } = project.session().send("SessionStart", START);
    expect(reason).toMatch(
      /Learned twice.*written\|dup[^]*For the work in hand:\n.*(Webhooks arrive|Floats).*\n.*(Webhooks arrive|Floats)[^]*Story 9/,
    );
    expect(reason.match(/dedupe by id|use integers/g)).toHaveLength(2);
  });

  it("keeps to the budget, cuts at a line's end, and only says that curation is due", () => {
    const project = taught(many(900));
    const session = project.session();
    for (const { reason } of [
      session.send("SessionStart", START),
      session.send("SessionStart", { source: "compact" }),
    ]) {
      expect(reason.length).toBeLessThanOrEqual(8000);
      expect(reason).toMatch(
        /memory curate[^]*Rule \d+\.\n\[\d+ more characters cut, \d+ kept. .checkrein\/LESSON.md is untouched.\]$/,
      );
    }
    session.prompt().stop();
    expect(project.git("status", "--porcelain")).toBe("");
  });

  it("gives a sub-agent the memory alone, and does not repeat the digest with a prompt", () => {
    const session = taught(["Use pnpm"]).session().start();
    expect(session.send("SubagentStart", { agent_id: "a" }).reason).toMatch(/^Project memory[^]*- Use pnpm$/);
    expect(session.send("UserPromptSubmit", { prompt: "Use pnpm" })).toEqual(SILENCE);
  });

  it("makes do with a stale index, or with none, where building one would take long", () => {
    const project = taught(Array.from({ length: 1200 }, (_, n) => `Lesson ${n} ${"long ".repeat(200)}`));
    const start = () => project.session().send("SessionStart", START).reason;
    expect(start()).toMatch(/index is missing[^]*Lesson 0/);
    project.cli("memory", "build");
    expect(start()).not.toContain("index is");
    project.cli("memory", "add", "New");
    expect(start()).toMatch(/index is out of date[^]*New/);
  });

  it("still gives the digest when the filed lessons are damaged", () => {
    const { reason } = taught(["Use pnpm"], { files: { ".checkrein/filed-lessons.jsonl": "{\n" } })
      .session()
      .send("SessionStart", START);
    expect(reason).toMatch(/unavailable.*filed-lessons.jsonl:1[^]*Use pnpm/);
  });
});

describe("with prompt recall on", () => {
  const lessons = [
    "Project webhook signatures need the raw body [TRIGGERS tool:Edit]",
    "Project feeCalc drifts",
    "Project 数据库迁移失败",
    "Project notes",
  ];
  const options = {
    config: { memory: { promptRecall: true, embedder: { provider: "openai", baseUrl: "http://127.0.0.1:9/v1" } } },
  };

  it("needs two informative words", () => {
    const project = taught(lessons, options);
    const cases = [
      ["Why do webhook signatures fail?", true],
      ["数据库迁移", true],
      ["Add a webhook", false],
      ["webhook webhooks Webhook", false],
      ["Look at feeCalc", false],
      ["This project and the webhook", false],
      [`${"x ".repeat(256)}webhook signatures`, false],
    ] as const;
    expect(
      cases.map(([prompt]) => [prompt, project.session().send("UserPromptSubmit", { prompt }).reason !== ""]),
    ).toEqual(cases);
  });

  it("shares the cooldown with triggers", () => {
    const session = taught(lessons, options).session();
    const prompt = () => session.send("UserPromptSubmit", { prompt: "webhook signatures" });
    expect(prompt()).toEqual({
      ...SILENCE,
      reason: expect.stringMatching(/^Project memory.*\n- Project webhook.*body$/),
    });
    expect([prompt(), session.edit("a")]).toEqual([SILENCE, SILENCE]);
  });
});

describe("the reminder to write lessons", () => {
  const isReminded = (session: ReturnType<ReturnType<typeof governed>["session"]>) => {
    expect(session.stop().decision).toBe("pass");
    return /one to three short lessons.*\[\d{4}-\d\d-\d\d \d\d:\d\d\]/.test(
      session.send("UserPromptSubmit", { prompt: "Next" }).reason,
    );
  };

  it("comes after a change to code, at most every five minutes", () => {
    const session = taught([]).session();
    session.start().shell("ls").write("notes.md", "prose");
    const times = [
      isReminded(session),
      isReminded(session.shell("echo 1 > a.js")),
      isReminded(session.shell("echo 2 > a.js")),
    ];
    session.after(6);
    times.push(isReminded(session));
    session.after(12);
    expect([...times, isReminded(session)]).toEqual([false, true, false, true, false]);
  });

  it("does not come with no lessons file, when it is off, or once a lesson has been written", () => {
    const projects = [governed(), taught([], { config: { memory: { reminder: false } } }), taught([])];
    const sessions = projects.map((project) => project.session().start().shell("echo 1 > a.js"));
    projects[2]?.cli("memory", "add", "Written");
    expect(sessions.map(isReminded)).toEqual([false, false, false]);
  });
});

describe("the stop gate", () => {
  const TWICE = [1, 2].map((day) => dated(day, `Locale key ${day} [TRIGGERS class:locale]`));
  const MANIFEST = ".checkrein/recurrence.json";
  const checked = (command: string) => ({
    [MANIFEST]: JSON.stringify({ checks: [{ identity: "written|locale", command }] }),
  });

  it("is red for a lesson learned twice, until its check is there and passes", () => {
    const session = taught(TWICE).session().start().shell("echo 1 > a.js");
    expect(session.stop()).toMatchObject(
      blocked(/written\|locale was learned 2 times[^]*"identity":"written\|locale"/),
    );
    session.write(MANIFEST, checked("test -f keys.json")[MANIFEST]);
    expect(session.stop()).toMatchObject(blocked(/exited 1, and must exit 0/));
    expect(session.shell("echo {} > keys.json").stop()).toMatchObject(DONE);
  });

  it("is red when the agent erases the recurrence, or the check", () => {
    const session = taught(TWICE).session().start().shell("echo 1 > a.js");
    session.write(LESSONS, `- ${TWICE[0] ?? ""}\n`);
    expect(session.stop()).toMatchObject(blocked(/the lessons that showed it to recur/));
    const other = taught([], { files: checked("true") })
      .session()
      .start();
    expect(other.writeUnseen({ [MANIFEST]: '{"checks":[]}', "a.js": "1" }).stop()).toMatchObject(
      blocked(/its check was taken out/),
    );
  });

  it("is red when the agent swaps the filed lessons that show a recurrence for as many others", () => {
    const filed = (...keys: string[]) => {
      const row = (dedupeKey: string, run: number) => ({
        version: 1,
        tag: "review",
        dedupeKey,
        claim: `A finding of some length about ${dedupeKey}`,
        status: "surviving",
        node: "hunt",
        provenance: { runId: `r${run}` },
      });
      return { ".checkrein/filed-lessons.jsonl": keys.map((key, run) => JSON.stringify(row(key, run))).join("\n") };
    };
    const session = taught([], { files: filed("a", "a") })
      .session()
      .start();
    expect(session.writeUnseen({ ...filed("b", "c"), "a.js": "1" }).stop()).toMatchObject(
      blocked(/review\|a: the lessons that showed it to recur/),
    );
  });

  it("takes a class that is spelt another way for the same check", () => {
    const spelt = (identity: string) => ({ [MANIFEST]: JSON.stringify({ checks: [{ identity, command: "true" }] }) });
    const session = taught(TWICE, { files: spelt("written|Locale") })
      .session()
      .start();
    expect(session.writeUnseen({ ...spelt("written|LOCALE"), [LESSONS]: "", "a.js": "1" }).stop()).toMatchObject(DONE);
  });

  it("can be waived, and runs a registered check in CI, where there is no store", () => {
    const project = taught(TWICE);
    project.cli(
      "waive",
      `recurrence:${MANIFEST}:written|locale:unanswered`,
      "--reason",
      "The keys come from a vendor, so no script can derive them.",
    );
    expect(project.cli("recurrence", "check")).toMatchObject({
      exit: 0,
      stdout: expect.stringContaining("It is waived"),
    });
    expect(project.cli("done").exit).toBe(0);
    expect(governed({ files: checked("false") }).cli("done", "--against", "HEAD")).toMatchObject({ exit: 1 });
  });
});
