import { createScratch, type Scratch } from "@checkrein/testkit";

export function projectWith(files: Record<string, string>): Scratch {
  const scratch = createScratch({ files: { "checkrein.config.json": "{}", ...files } });
  process.on("exit", () => {
    scratch.remove();
  });
  return scratch;
}
