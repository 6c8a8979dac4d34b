// Short ways to write the events that a contract expects. The recorded payloads all come from one scripted task.

const cwd = "/home/dev/project";
const filePath = `${cwd}/note.txt`;

export const expected = {
  cwd,
  shell: (command: string): object => ({ actions: [{ tool: "Bash", command }], canWrite: true }),
  other: (tool: string, canWrite = true): object => ({ actions: [{ tool }], canWrite }),
  write: { actions: [{ tool: "Write", filePath, content: "one\n" }], canWrite: true },
  edit: { actions: [{ tool: "Edit", filePath, content: "two", oldString: "one" }], canWrite: true },
  before: (call: object): object => ({ kind: "before-tool", call }),
  after: (call: object, outcome?: object): object => ({ kind: "after-tool", call, hasFailed: false, ...outcome }),
};
