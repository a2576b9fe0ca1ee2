// The pattern picker.

import { button, context, create, element, find, input, resize } from "./dom.ts";
import type { Engine } from "./engine.ts";
import type { ZooEntry } from "./protocol.ts";

const THUMBNAIL_SIDE = 176;
const THUMBNAIL_MARGIN = 14;
const LARGEST_CELL = 22;

function thumbnail(cells: ZooEntry["cells"], color: string): HTMLCanvasElement {
  const canvas = create("canvas");
  resize(canvas, THUMBNAIL_SIDE, THUMBNAIL_SIDE);
  const width = 1 + cells.reduce((most, [x]) => Math.max(most, x), 0);
  const height = 1 + cells.reduce((most, [, y]) => Math.max(most, y), 0);
  const fitting = (THUMBNAIL_SIDE - 2 * THUMBNAIL_MARGIN) / Math.max(width, height);
  const pitch = Math.min(LARGEST_CELL, Math.floor(fitting) || fitting);
  const side = pitch >= 8 ? pitch - 2 : Math.max(1, pitch);
  const [left, top] = [
    (THUMBNAIL_SIDE - width * pitch) >> 1,
    (THUMBNAIL_SIDE - height * pitch) >> 1,
  ];
  const pen = context(canvas);
  pen.fillStyle = color;
  for (const [x, y] of cells) pen.fillRect(left + x * pitch, top + y * pitch, side, side);
  return canvas;
}

/** What each entry's buttons say and do. The first is what Enter does to the best match. */
type Choices = Record<string, (name: string) => void>;

export class Zoo {
  readonly #engine: Engine;
  readonly #choices: Choices;
  readonly #dialog = find("zoo", HTMLDialogElement);

  constructor(engine: Engine, choices: Choices) {
    this.#engine = engine;
    this.#choices = choices;
    button("close-zoo").onclick = (): void => this.#dialog.close();
    input("zoo-search").oninput = (): Promise<void> => this.#search();
    input("zoo-search").onkeydown = async ({ key }): Promise<void> => {
      if (key !== "Enter") return;
      await this.#search();
      element("zoo-list").querySelector("button")?.click();
    };
  }

  show(): Promise<void> {
    this.#dialog.showModal();
    input("zoo-search").select();
    return this.#search();
  }

  async #search(): Promise<void> {
    const { value: entries } = await this.#engine.ask({
      do: "search",
      query: input("zoo-search").value,
    });
    const { color } = getComputedStyle(this.#dialog);
    element("zoo-list").replaceChildren(...entries.map((entry) => this.#card(entry, color)));
    element("zoo-empty").hidden = entries.length > 0;
  }

  #card({ name, category, description, cells }: ZooEntry, color: string): HTMLElement {
    const buttons = Object.entries(this.#choices).map(([label, choose]) => {
      const choice = create("button", label);
      choice.className = "outline";
      choice.ariaLabel = `${label} ${name}`;
      choice.onclick = (): void => {
        this.#dialog.close();
        element("world").focus();
        choose(name);
      };
      return choice;
    });
    const row = create("div", ...buttons);
    row.className = "row";
    const heading = create("h3", name, " ", create("small", category));
    return create("li", thumbnail(cells, color), heading, create("p", description), row);
  }
}
