// The messages between the page and the engine. src/command.rs and src/report.rs are the other side.

/** A position in the view, in CSS pixels. */
export interface Pixel {
  x: number;
  y: number;
}

export type Command =
  | { do: "frame"; elapsedMs: number }
  | { do: "resize"; width: number; height: number }
  | { do: "ageColors"; on: boolean }
  | { do: "goTo"; generation: string }
  | { do: "seek"; position: number }
  | { do: "fill"; density: number; seed: number }
  | { do: "rule"; text: string }
  | { do: "torus"; width: number; height: number }
  | { do: "search"; query: string }
  | { do: "open" | "hold"; name: string }
  | { do: "palette"; dark: boolean }
  | ({ do: "zoom"; closer: boolean } & Pixel)
  | ({ do: "beginStroke"; erase: boolean } & Pixel)
  | ({ do: "pan" | "strokeTo" | "hover" | "stamp" } & Pixel)
  | {
      do:
        | "togglePlay"
        | "step"
        | "stepBack"
        | "faster"
        | "slower"
        | "clear"
        | "plane"
        | "fit"
        | "endStroke"
        | "rotate"
        | "flip"
        | "drop"
        | "load"
        | "save"
        | "about";
    };

/** How the bytes of a frame, one for each cell or pixel, lie in the view. */
export interface Layout {
  width: number;
  height: number;
  cellPixels: number;
  offset: [number, number];
}

export interface Status {
  /** Counts are decimal strings, since they outgrow a double. */
  generation: string;
  population: string;
  populations: number[];
  births: number;
  deaths: number;
  verdict: string | null;
  error: string | null;
  playing: boolean;
  /** Whether the next frame may differ even without input. */
  busy: boolean;
  speed: string;
  historyLength: number;
  historyPosition: number;
  /** Negative when zoomed out. */
  zoomLog2: number;
  rule: string;
  /** A torus is its width and height. Any other shape is null, and shows in the rule. */
  world: "plane" | [number, number] | null;
}

export interface About {
  name: string | null;
  comments: string[];
}

export interface ZooEntry {
  name: string;
  category: string;
  description: string;
  cells: [number, number][];
}

interface Answers {
  frame: { layout: Layout; status: Status };
  about: About;
  search: ZooEntry[];
  palette: [number, number, number][];
  save: { text: string; extension: string };
  load: { warnings: string[] };
}

export type Answer<C extends Command> = C["do"] extends keyof Answers ? Answers[C["do"]] : null;

/** `bytes` is the file for `load`. */
export interface Request {
  command: Command;
  bytes?: Uint8Array;
}

/** `bytes` is the cells for `frame`. */
export type Reply<T = unknown> = { value: T; bytes: Uint8Array } | { error: string };
