// Frames arrive after the command that caused them, by when the user may be typing the next one.

import { input } from "./dom.ts";

const unsent = new WeakSet<EventTarget>();

export function watchTyping(): void {
  addEventListener("input", ({ target }) => target && unsent.add(target));
}

/** A field's text, for sending to the engine, whose answer may then replace it. */
export function takeField(id: string): string {
  unsent.delete(input(id));
  return input(id).value;
}

/** Shows the engine's value, unless the user is in the middle of typing another. */
export function showField(id: string, value: string | number): void {
  const field = input(id);
  if (!(unsent.has(field) && field.form?.matches(":focus-within"))) field.value = String(value);
}
