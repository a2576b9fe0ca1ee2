import { serve } from "./site.ts";

console.log(`Lifelike is at ${(await serve()).url} (Ctrl-C stops it)`);
