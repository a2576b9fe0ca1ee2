import { context } from "esbuild";

export interface Site {
  url: string;
  close(): Promise<void>;
}

/** Serves dist/ to this computer only, on the first free port from 8000. */
export async function serve(): Promise<Site> {
  const server = await context({});
  const { port } = await server.serve({ servedir: "dist", host: "127.0.0.1" });
  return { url: `http://127.0.0.1:${port}/`, close: () => server.dispose() };
}
