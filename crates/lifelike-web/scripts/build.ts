// Builds the static site in dist/, and fails if it outgrows its download budget.

import { execFileSync } from "node:child_process";
import { copyFileSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const TARGET = "wasm32-unknown-unknown";
const BUDGET_BYTES = 600_000;
const RUSTFLAGS = [
  "-Ctarget-feature=+simd128",
  // Panic messages hold source paths, which should not publish the builder's home folder.
  `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), ".cargo")}=cargo`,
];

function cargo(...args: string[]): string {
  return execFileSync("cargo", args, {
    env: { ...process.env, CARGO_ENCODED_RUSTFLAGS: RUSTFLAGS.join("\x1f") },
    stdio: ["ignore", "pipe", "inherit"],
    encoding: "utf8",
  });
}

/** Returns the module's path. */
function compileEngine(): string {
  try {
    cargo("rustc", "--profile=web", `--target=${TARGET}`, "--crate-type=cdylib");
  } catch {
    console.error(`The engine did not compile. It needs Rust and \`rustup target add ${TARGET}\`.`);
    process.exit(1);
  }
  const metadata: { target_directory: string } = JSON.parse(
    cargo("metadata", "--format-version=1", "--no-deps"),
  );
  return `${metadata.target_directory}/${TARGET}/web/lifelike_web.wasm`;
}

const engine = compileEngine();
rmSync("dist", { recursive: true, force: true });
await build({
  entryPoints: ["main.ts", "worker.ts", "style.css", "index.html", "icon.svg"].map(
    (name) => `page/${name}`,
  ),
  loader: { ".html": "copy", ".svg": "copy" },
  bundle: true,
  minify: true,
  target: "es2022",
  outdir: "dist",
});
copyFileSync(engine, "dist/lifelike_web.wasm");

const total = readdirSync("dist").reduce(
  (sum, name) => sum + gzipSync(readFileSync(`dist/${name}`)).length,
  0,
);
console.log(
  `dist/ is ${Math.round(total / 1000)} kB gzipped; the budget is ${BUDGET_BYTES / 1000} kB`,
);
if (total >= BUDGET_BYTES) process.exit(1);
