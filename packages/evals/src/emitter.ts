type Handler<Event> = (event: Event) => void | Promise<void>;

/** For writing a driver. `emit` awaits each handler in turn. */
export class TypedEmitter<Events> {
  #handlers: { [Name in keyof Events]?: Handler<Events[Name]>[] } = {};

  on<Name extends keyof Events>(name: Name, handler: Handler<Events[Name]>): this {
    this.#handlers[name] = [...(this.#handlers[name] ?? []), handler];
    return this;
  }

  off<Name extends keyof Events>(name: Name, handler: Handler<Events[Name]>): this {
    this.#handlers[name] = this.#handlers[name]?.filter((other) => other !== handler);
    return this;
  }

  async emit<Name extends keyof Events>(name: Name, event: Events[Name]): Promise<void> {
    for (const handler of this.#handlers[name] ?? []) await handler(event);
  }

  removeAllListeners(): void {
    this.#handlers = {};
  }
}
