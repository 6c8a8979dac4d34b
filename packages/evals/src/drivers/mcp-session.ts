// One probe of one MCP server.
import path from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { describeError } from "@checkrein/contracts";
import { findProgram, killProcessTree } from "@checkrein/workspace";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { DEFAULT_INHERITED_ENV_VARS, StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { CallToolResultSchema, ErrorCode, McpError, type CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import manifest from "../../package.json" with { type: "json" };
import { mapStrings } from "../definitions/values.js";
import { TypedEmitter } from "../emitter.js";
import type { ReadyInfo } from "../types/events.js";
import type { Driver, DriverEvents, DriverStart, Setting } from "../types/plugins.js";
import type { ProbeConfig } from "./mcp-config.js";

const TRANSPORT_FAULTS: readonly number[] = [ErrorCode.ConnectionClosed, ErrorCode.RequestTimeout];

export class ProbeSession extends TypedEmitter<DriverEvents> implements Driver {
  readonly #config: ProbeConfig;
  readonly #setting: Setting;
  readonly #client = new Client({ name: "checkrein-evals", version: manifest.version });
  #transport: StdioClientTransport | undefined;
  #probing: Promise<void> | undefined;
  #events = 0;

  constructor(config: ProbeConfig, setting: Setting) {
    super();
    this.#config = config;
    this.#setting = setting;
  }

  async start({ artifactsDir, runDir, log }: DriverStart): Promise<ReadyInfo> {
    const { rootDir, env: ambient } = this.#setting;
    const expand = (text: string): string =>
      text.replace(/\$\{(ARTIFACTS_DIR|RUN_DIR)}/g, (_, name) => (name === "RUN_DIR" ? runDir : artifactsDir));
    const { command, args, env, cwd, inheritEnv, probe, startupTimeoutMs } = mapStrings(this.#config, expand);
    const inherited = [...DEFAULT_INHERITED_ENV_VARS, ...inheritEnv].flatMap((name) =>
      ambient[name] === undefined ? [] : [[name, ambient[name]] as const],
    );
    this.#transport = new StdioClientTransport({
      command: findProgram(command, rootDir, ambient) ?? command,
      args,
      cwd: cwd === undefined ? artifactsDir : path.resolve(rootDir, cwd),
      env: { ...Object.fromEntries(inherited), ...env },
      stderr: "pipe",
    });
    createInterface({ input: this.#transport.stderr as Readable }).on("line", (line) => log?.(line, "stderr"));
    await this.#client.connect(this.#transport, { timeout: startupTimeoutMs });

    const serverInfo = this.#client.getServerVersion();
    await this.#tell("mcp-init", {
      serverInfo,
      capabilities: this.#client.getServerCapabilities(),
      instructions: this.#client.getInstructions(),
    });
    this.#probing = this.#play(probe);
    // The server is the subject, so its version is no condition of the run.
    return { agentId: serverInfo?.name ?? command };
  }

  async #play(steps: ProbeConfig["probe"]): Promise<void> {
    try {
      for (const step of steps) await (step.op === "call" ? this.#call(step.tool, step.args) : this.#list());
      await this.emit("done", { exitReason: "done" });
    } catch (error) {
      await this.emit("error", { reason: describeError(error) });
    }
  }

  async #list(): Promise<void> {
    const { stepTimeoutMs: timeout, maxListPages } = this.#config;
    const [tools, cursors]: [unknown[], Set<string>] = [[], new Set()];
    for (let cursor: string | undefined; ; cursors.add(cursor)) {
      const page = await this.#client.listTools({ cursor }, { timeout });
      tools.push(...page.tools);
      cursor = page.nextCursor;
      if (cursor === undefined) return this.#tell("mcp-tools-list", { tools });
      if (cursors.has(cursor)) throw new Error(`The server's list of tools repeats the cursor "${cursor}".`);
      if (cursors.size + 1 >= maxListPages)
        throw new Error(`The server's list of tools has more than ${maxListPages} pages (maxListPages).`);
    }
  }

  async #call(name: string, input: Record<string, unknown>): Promise<void> {
    const [toolUseId, startedAt] = [`call-${this.#events}`, Date.now()];
    await this.#tell("tool-call", { name, input, toolUseId });
    const request = { method: "tools/call", params: { name, arguments: input } };
    const result = await this.#client
      .request(request, CallToolResultSchema, { timeout: this.#config.stepTimeoutMs })
      .catch(asErrorResult);
    const { content, structuredContent, isError = false } = result;
    const text = content.flatMap((part) => (part.type === "text" ? part.text : [])).join("\n");
    await this.#tell("tool-result", {
      name,
      toolUseId,
      content,
      text,
      isError,
      structuredContent,
      durationMs: Date.now() - startedAt,
    });
  }

  #tell(kind: string, payload: unknown): Promise<void> {
    return this.emit("progress", { id: String(++this.#events), kind, payload });
  }

  respond(): never {
    throw new Error("An MCP probe asks nothing, so there is nothing to answer.");
  }

  async quiesce(): Promise<void> {
    const pid = this.#transport?.pid;
    if (pid) killProcessTree(pid);
    await this.#client.close();
    await this.#probing;
  }

  collect(): [] {
    return [];
  }

  close(): Promise<void> {
    return this.quiesce();
  }
}

/** A server that refuses a call has answered it, and that can be graded. */
function asErrorResult(error: unknown): CallToolResult {
  if (!(error instanceof McpError) || TRANSPORT_FAULTS.includes(error.code)) throw error;
  return { isError: true, content: [{ type: "text", text: error.message }] };
}
