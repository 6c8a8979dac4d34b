import { describeError } from "@checkrein/contracts";
import type { LifecyclePlugin } from "../types/plugins.js";

/** Steps to undo, last first. Each runs once, whatever became of the others. */
export class Cleanups {
  readonly #steps: { name: string; undo: () => unknown }[] = [];

  add(name: string, undo: () => unknown): void {
    this.#steps.push({ name, undo });
  }

  /** Runs each plugin's setup in order. Throws, naming the plugin, at the first that fails. */
  async setUp(plugins: readonly LifecyclePlugin[] = [], setup: (plugin: LifecyclePlugin) => unknown): Promise<void> {
    for (const plugin of plugins) {
      try {
        const undo = await setup(plugin);
        if (typeof undo === "function") this.add(`the cleanup of "${plugin.name}"`, undo as () => unknown);
      } catch (error) {
        throw new Error(`The setup of "${plugin.name}" failed: ${describeError(error)}`, { cause: error });
      }
    }
  }

  /** Returns what went wrong, if anything did. */
  async run(): Promise<string | undefined> {
    const failures: string[] = [];
    for (const { name, undo } of this.#steps.splice(0).reverse()) {
      try {
        await undo();
      } catch (error) {
        failures.push(`${name} failed: ${describeError(error)}`);
      }
    }
    return failures.join("\n") || undefined;
  }
}
