// What the app server asks of its client, as interrupts.
import { asPayload, decoded, type Payload } from "@checkrein/adapters-core";
import { askQuestions, objectsIn, type Agent } from "@checkrein/adapters-core/driver";

export interface ServerRequest {
  id: string;
  params: Payload;
  /** `params` as it came. */
  context: unknown;
  /** For a file change, whose request does not name them. */
  files: readonly string[];
}

/** The result to send back, by method. */
export const RESPONDERS = new Map<string, (agent: Agent, request: ServerRequest) => Promise<object>>([
  ["item/commandExecution/requestApproval", approveCommand],
  ["item/fileChange/requestApproval", approveChange],
  ["item/permissions/requestApproval", grantPermissions],
  ["item/tool/requestUserInput", answerQuestions],
  ["mcpServer/elicitation/request", fillInForm],
  ["item/tool/call", callTool],
]);

async function isApproved(agent: Agent, { id, context }: ServerRequest, request: string): Promise<boolean> {
  return (await agent.ask({ kind: "approve", id, request, context }))?.approved === true;
}

async function approveCommand(agent: Agent, request: ServerRequest): Promise<object> {
  const subject = `command_execution: ${request.params.optionalText("command", "reason") ?? ""}`;
  return { decision: (await isApproved(agent, request, subject)) ? "accept" : "decline" };
}

async function approveChange(agent: Agent, request: ServerRequest): Promise<object> {
  const subject = `file_change: ${request.files.join(", ") || (request.params.optionalText("reason") ?? "")}`;
  return { decision: (await isApproved(agent, request, subject)) ? "accept" : "decline" };
}

async function grantPermissions(agent: Agent, request: ServerRequest): Promise<object> {
  const wanted = request.params.raw("permissions") ?? {};
  const isGranted = await isApproved(agent, request, `permissions: ${JSON.stringify(wanted)}`);
  return { permissions: isGranted ? wanted : {}, scope: "turn" };
}

async function answerQuestions(agent: Agent, { id, params }: ServerRequest): Promise<object> {
  const questions = params.raw("questions");
  const asked = objectsIn(questions).map((question) => ({
    key: question.optionalText("id") ?? "",
    text: question.optionalText("question") ?? "",
  }));
  const answers = (await askQuestions(agent, id, asked, { questions })) ?? [];
  return { answers: Object.fromEntries(answers.map(([key, answer]) => [key, { answers: [answer] }])) };
}

/** A JSON object fills in the form, and other text goes into every field. */
async function fillInForm(agent: Agent, request: ServerRequest): Promise<object> {
  const { id, params, context } = request;
  const question = params.optionalText("message", "description") ?? "";
  const fields = Object.keys(params.optionalObject("requestedSchema")?.raw("properties") ?? {});
  // A form with no fields asks for a yes or a no, and text that says no must not count as a yes.
  if (fields.length === 0) {
    return (await isApproved(agent, request, question)) ? { action: "accept", content: {} } : { action: "decline" };
  }
  const answer = await agent.ask({ kind: "ask", id, question, context });
  if (!answer) return { action: "cancel" };
  const filled = decoded(answer.text);
  const content = asPayload(filled) ? filled : Object.fromEntries(fields.map((field) => [field, answer.text]));
  return { action: "accept", content };
}

async function callTool(agent: Agent, { id, context }: ServerRequest): Promise<object> {
  const answer = await agent.ask({ kind: "custom", id, payload: context });
  const text = typeof answer?.payload === "string" ? answer.payload : JSON.stringify(answer?.payload ?? null);
  return { success: answer !== undefined, contentItems: [{ type: "inputText", text }] };
}
