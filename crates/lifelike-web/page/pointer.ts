// Mouse, pen and touch on the canvas. One pointer draws, stamps or pans; two pan and pinch.

import { button, element, setText } from "./dom.ts";
import type { Engine } from "./engine.ts";
import type { Pixel } from "./protocol.ts";

export const TOOLS = ["draw", "erase", "pan"] as const;
type Tool = (typeof TOOLS)[number];

/** `touch` is a finger that has not drawn yet, since a second one may join it to pinch. */
type Gesture = "none" | "touch" | "stroke" | "stamp" | "pan";

const WHEEL_PER_ZOOM = 90;
const TOUCH_SLOP = 6;
const PINCH_PER_ZOOM = 1.6;

const distance = (a: Pixel, b: Pixel): number => Math.hypot(a.x - b.x, a.y - b.y);

export class Pointer {
  readonly #engine: Engine;
  readonly #canvas: HTMLCanvasElement;
  readonly #down = new Map<number, Pixel>();
  #tool: Tool = "draw";
  #holding = false;
  #gesture: Gesture = "none";
  #spread = 0;
  #wheel = 0;

  constructor(engine: Engine, canvas: HTMLCanvasElement) {
    this.#engine = engine;
    this.#canvas = canvas;
    canvas.onpointerdown = (event): void => this.#press(event);
    canvas.onpointermove = (event): void => this.#move(event);
    canvas.onpointerup = canvas.onpointercancel = (event): void => this.#release(event);
    canvas.oncontextmenu = (event): void => event.preventDefault();
    canvas.addEventListener("wheel", (event) => this.#scroll(event), { passive: false });
  }

  get center(): Pixel {
    return { x: this.#canvas.clientWidth >> 1, y: this.#canvas.clientHeight >> 1 };
  }

  choose(tool: Tool): void {
    this.drop();
    this.#tool = this.#canvas.dataset.tool = tool;
    for (const each of TOOLS) button(`tool-${each}`).ariaPressed = String(each === tool);
  }

  hold(name: string): void {
    this.#engine.tell({ do: "hold", name });
    this.#engine.tell({ do: "hover", ...this.center });
    this.#holding = true;
    setText("stamp-name", name);
    element("stamp").hidden = false;
  }

  drop(): void {
    this.#engine.tell({ do: "drop" });
    this.#holding = false;
    element("stamp").hidden = true;
  }

  /** A click at the middle of the view, for those who use only the keyboard. */
  clickCenter(): void {
    if (this.#holding) {
      this.#engine.tell({ do: "stamp", ...this.center });
    } else {
      this.#beginStroke(this.center);
      this.#endStroke();
    }
  }

  #pixel(event: MouseEvent): Pixel {
    const { left, top } = this.#canvas.getBoundingClientRect();
    return { x: Math.floor(event.clientX - left), y: Math.floor(event.clientY - top) };
  }

  #beginStroke(at: Pixel, erase = false): void {
    this.#gesture = "stroke";
    this.#engine.tell({ do: "beginStroke", erase: erase || this.#tool === "erase", ...at });
  }

  #endStroke(): void {
    if (this.#gesture === "stroke") this.#engine.tell({ do: "endStroke" });
    this.#gesture = "none";
  }

  #press(event: PointerEvent): void {
    const at = this.#pixel(event);
    const [other] = this.#down.values();
    this.#canvas.setPointerCapture(event.pointerId);
    this.#down.set(event.pointerId, at);
    if (other) {
      this.#endStroke();
      this.#gesture = "pan";
      this.#spread = distance(at, other);
    } else if (event.button !== 0) {
      this.#gesture = "pan";
    } else if (this.#holding) {
      this.#gesture = "stamp";
      this.#engine.tell({ do: "hover", ...at });
    } else if (this.#tool === "pan") {
      this.#gesture = "pan";
    } else if (event.pointerType === "touch") {
      this.#gesture = "touch";
    } else {
      this.#beginStroke(at, event.shiftKey);
    }
  }

  #move(event: PointerEvent): void {
    const at = this.#pixel(event);
    const from = this.#down.get(event.pointerId);
    if (this.#holding && this.#gesture !== "pan") this.#engine.tell({ do: "hover", ...at });
    if (!from) return;
    if (this.#gesture === "touch") {
      if (distance(from, at) < TOUCH_SLOP) return;
      this.#beginStroke(from);
    }
    const before = this.#middle();
    this.#down.set(event.pointerId, at);
    if (this.#gesture === "stroke") this.#engine.tell({ do: "strokeTo", ...at });
    if (this.#gesture !== "pan") return;
    const middle = this.#middle();
    this.#engine.tell({ do: "pan", x: before.x - middle.x, y: before.y - middle.y });
    this.#pinch(middle);
  }

  #middle(): Pixel {
    const all = [...this.#down.values()];
    const mean = (axis: keyof Pixel): number =>
      Math.round(all.reduce((sum, pixel) => sum + pixel[axis], 0) / all.length);
    return { x: mean("x"), y: mean("y") };
  }

  #pinch(middle: Pixel): void {
    const [first, second] = this.#down.values();
    if (!first || !second) return;
    const spread = distance(first, second);
    if (Math.max(spread / this.#spread, this.#spread / spread) < PINCH_PER_ZOOM) return;
    this.#engine.tell({ do: "zoom", closer: spread > this.#spread, ...middle });
    this.#spread = spread;
  }

  #release(event: PointerEvent): void {
    const at = this.#down.get(event.pointerId);
    this.#down.delete(event.pointerId);
    if (!at || this.#down.size > 0) return;
    if (event.type === "pointerup") {
      if (this.#gesture === "touch") this.#beginStroke(at);
      if (this.#gesture === "stamp") this.#engine.tell({ do: "stamp", ...at });
    }
    this.#endStroke();
  }

  #scroll(event: WheelEvent): void {
    event.preventDefault();
    // A trackpad's pinch arrives as small steps with the control key.
    const inPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
    this.#wheel += event.deltaY * (inPixels ? (event.ctrlKey ? 3 : 1) : WHEEL_PER_ZOOM);
    if (Math.abs(this.#wheel) < WHEEL_PER_ZOOM) return;
    this.#engine.tell({ do: "zoom", closer: this.#wheel < 0, ...this.#pixel(event) });
    this.#wheel = 0;
  }
}
