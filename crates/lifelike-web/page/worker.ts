// Runs the WebAssembly module off the main thread, answering each request in order.

import type { Reply, Request } from "./protocol.ts";

/** The exports of src/exports.rs. */
interface Module {
  memory: WebAssembly.Memory;
  reserve(length: number): number;
  call(jsonLength: number): number;
  reply_length(): number;
  cells(): number;
  cells_length(): number;
}

async function instantiate(): Promise<Module> {
  const response = await fetch("lifelike_web.wasm");
  if (!response.ok) throw new Error(`its download failed with status ${response.status}`);
  const imports = { host: { now_ms: (): number => performance.now() } };
  const { instance } = await WebAssembly.instantiate(await response.arrayBuffer(), imports);
  return instance.exports as unknown as Module;
}

function answer(module: Module, { command, bytes = new Uint8Array() }: Request): Reply {
  // Any call may grow the memory and detach its views. Addresses past 2 GiB arrive negative.
  const view = (address: number, length: number): Uint8Array =>
    new Uint8Array(module.memory.buffer, address >>> 0, length);
  // `{name: fields}` is the form that takes the module the least code to read.
  const { do: name, ...fields } = command;
  const json = new TextEncoder().encode(
    JSON.stringify(Object.keys(fields).length > 0 ? { [name]: fields } : name),
  );
  const length = json.length + bytes.length;
  const inbox = view(module.reserve(length), length);
  inbox.set(json);
  inbox.set(bytes, json.length);
  const text = new TextDecoder().decode(view(module.call(json.length), module.reply_length()));
  const result: { Ok: unknown } | { Err: string } = JSON.parse(text);
  if ("Err" in result) return { error: result.Err };
  return { value: result.Ok, bytes: view(module.cells(), module.cells_length()).slice() };
}

const ready = instantiate();

self.onmessage = async ({ data }: MessageEvent<Request>): Promise<void> => {
  try {
    const reply = answer(await ready, data);
    self.postMessage(reply, { transfer: "bytes" in reply ? [reply.bytes.buffer] : [] });
  } catch (error) {
    self.reportError(error);
  }
};
