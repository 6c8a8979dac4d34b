import { startScriptedModel, type Reply, type Script } from "@checkrein/testkit/rig";
import { describe, expect, it, onTestFinished } from "vitest";

const tools = [{ name: "Bash" }];
const user = (content: unknown) => ({ role: "user", content });

async function serve(script: Script<Reply>) {
  const model = await startScriptedModel(script);
  onTestFinished(() => model.close());
  const post = (path: string, body: object | string) =>
    fetch(model.url + path, { method: "POST", body: typeof body === "string" ? body : JSON.stringify(body) });
  const ask = async (messages: object[], extra: object = { tools }) =>
    JSON.parse(await (await post("/v1/messages?beta=true", { model: "m", messages, ...extra })).text());
  return { model, post, ask };
}

async function eventsOf(response: Response) {
  expect(response.headers.get("content-type")).toBe("text/event-stream");
  return [...(await response.text()).matchAll(/^data: (.*)$/gm)].map(([, data = ""]) => JSON.parse(data));
}

describe("the script", () => {
  it("gives one step for each request, and then says that it is done", async () => {
    const { ask } = await serve({ steps: [{ tool: "Bash", input: { command: "ls" } }, { say: "Listed." }] });

    expect(await ask([user("go")])).toMatchObject({
      stop_reason: "tool_use",
      content: [{ type: "tool_use", name: "Bash", input: { command: "ls" } }],
    });
    expect(await ask([user("go")])).toMatchObject({ stop_reason: "end_turn", content: [{ text: "Listed." }] });
    expect(await ask([user("go")])).toMatchObject({ content: [{ text: "Done." }] });
  });

  it("spends no step on a request that offers no tools", async () => {
    const { model, ask } = await serve({ steps: [{ say: "First." }] });
    await ask([user("Name this chat")], {});
    await ask([user("go")]);

    expect(model.requests).toMatchObject([
      { thread: "side", reply: { say: "Done." } },
      { thread: "main", reply: { say: "First." } },
    ]);
  });

  it("knows a sub-agent by its prompt, and not by a tool result that quotes it", async () => {
    const { model, ask } = await serve({ steps: [{ say: "Main." }], threads: { HELPER: [{ say: "Helper." }] } });
    await ask([user([{ type: "tool_result", content: "HELPER started" }])]);
    await ask([user([{ type: "text", text: "Context\nHELPER look around" }])]);

    expect(model.requests).toMatchObject([
      { thread: "main", reply: { say: "Main." } },
      { thread: "HELPER", reply: { say: "Helper." } },
    ]);
  });

  it.each([
    ["an unknown path", "/v1/models", "{}", 404],
    ["broken JSON", "/v1/messages", "{", 400],
    ["another API's body", "/v1/responses", '{"messages":[]}', 400],
  ])("refuses %s and keeps its place", async (_name, path, body, status) => {
    const { post, ask } = await serve({ steps: [{ say: "First." }] });

    expect((await post(path, body)).status).toBe(status);
    expect(await ask([user("go")])).toMatchObject({ content: [{ text: "First." }] });
  });
});

describe("Anthropic Messages", () => {
  it("streams a tool call", async () => {
    const { post } = await serve({ steps: [{ tool: "Bash", input: { command: "ls" } }] });
    const response = await post("/v1/messages", { model: "m", stream: true, tools, messages: [user("go")] });

    expect(await eventsOf(response)).toMatchObject([
      { type: "message_start", message: { model: "m" } },
      { type: "content_block_start", content_block: { type: "tool_use", name: "Bash" } },
      { type: "content_block_delta", delta: { partial_json: '{"command":"ls"}' } },
      { type: "content_block_stop" },
      { type: "message_delta", delta: { stop_reason: "tool_use" } },
      { type: "message_stop" },
    ]);
  });

  it("reports as news only what followed the model's last reply", async () => {
    const { model, ask } = await serve({ steps: [] });
    await ask([
      user("old prompt"),
      { role: "assistant", content: [{ type: "tool_use", name: "Bash", input: {} }] },
      user([
        { type: "tool_result", content: [{ type: "text", text: "output" }] },
        { type: "text", text: "feedback" },
      ]),
    ]);

    expect(model.requests).toMatchObject([{ news: "output\nfeedback" }]);
  });
});

describe("OpenAI Responses", () => {
  it.each([
    [{ say: "Hello." }, { type: "message", content: [{ type: "output_text", text: "Hello." }] }],
    [
      { tool: "exec", input: { cmd: "ls" } },
      { type: "function_call", name: "exec", arguments: '{"cmd":"ls"}' },
    ],
    [
      { tool: "apply_patch", input: "text" },
      { type: "custom_tool_call", name: "apply_patch", input: "text" },
    ],
  ])("streams %j", async (reply, item) => {
    const { post } = await serve({ steps: [reply] });

    expect(await eventsOf(await post("/v1/responses", { tools, input: [user("go")] }))).toMatchObject([
      { type: "response.created" },
      { type: "response.output_item.done", item },
      { type: "response.completed" },
    ]);
  });

  it("reports as news only what followed the model's last call", async () => {
    const { model, post } = await serve({ steps: [] });
    const input = [
      { role: "developer", tools },
      user("old prompt"),
      { type: "function_call", name: "exec", arguments: "{}" },
      { type: "function_call_output", output: "output" },
      { role: "developer", content: [{ type: "input_text", text: "feedback" }] },
    ];
    await post("/v1/responses", { input });

    expect(model.requests).toMatchObject([{ thread: "main", news: "output\nfeedback" }]);
  });
});
