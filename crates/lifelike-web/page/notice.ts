import { element, setText } from "./dom.ts";

const SHOWN_MS = 4000;
let timer = 0;

function show(text: string, isError: boolean): void {
  clearTimeout(timer);
  setText("notice-text", text);
  element("notice").classList.toggle("error", isError);
  element("notice").hidden = false;
}

export function dismiss(): void {
  element("notice").hidden = true;
}

export function dismissError(): void {
  if (element("notice").classList.contains("error")) dismiss();
}

export function inform(text: string): void {
  show(text, false);
  timer = window.setTimeout(dismiss, SHOWN_MS);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** An error stays until it is dismissed, or the user tries something else. */
export function complain(error: unknown): void {
  show(messageOf(error), true);
}
