import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

/** Starts the browser that `CHROMIUM` names, or else the first one on `PATH`. */
export function launch(): Promise<Browser> {
  const executablePath =
    process.env.CHROMIUM ??
    (process.env.PATH ?? "")
      .split(delimiter)
      .flatMap((folder) =>
        ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)),
      )
      .find((path) => existsSync(path));
  if (!executablePath) throw new Error("there is no chromium on PATH; install it or set CHROMIUM");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}
