// One task, split among three sub-agents, two of which have the same type.

export const ROUTER = ".prd/prd.json";
export const TASK = ".prd/prd/auth-prd.json";
export const SWITCH = { prd: { enabled: true } };

export const reportOf = (agent: string) => `.prd/prd/agents/${agent}-prd.json`;
export const json = (value: object) => `${JSON.stringify(value, null, 2)}\n`;
export const router = (status = "assigned") => json({ auth: { prd: "prd/auth-prd.json", status } });

export const part = (file: string, subTasks: string[], status = "assigned") => ({
  files: [file],
  "sub-tasks": Object.fromEntries(subTasks.map((name) => [name, { status }])),
});

export const done = (...subTasks: string[]) =>
  json({ auth: Object.fromEntries(subTasks.map((name) => [name, { status: "done", modified: [], unchanged: [] }])) });

export const assigned = (status = "assigned") => ({
  [ROUTER]: router(status),
  [TASK]: json({
    api: part("src/api.ts", ["login", "logout"], status),
    ui: part("src/form.tsx", ["form"], status),
    "ui-2": part("src/menu.tsx", ["menu"], status),
  }),
});

export const ALL_DONE = {
  [reportOf("api")]: done("login", "logout"),
  [reportOf("ui")]: done("form"),
  [reportOf("ui-2")]: done("menu"),
};
