// The browser undoes gzip, which keeps an inflater and its tables out of the download.

const LARGEST_FILE_MIB = 256;
const GZIP_MAGIC = 0x1f8b;

function checkSize(bytes: number): void {
  if (bytes > LARGEST_FILE_MIB * 2 ** 20) throw new Error(`it holds over ${LARGEST_FILE_MIB} MiB`);
}

async function inflate(file: Blob): Promise<Blob> {
  const reader = file.stream().pipeThrough(new DecompressionStream("gzip")).getReader();
  const parts = [];
  for (let size = 0; ; ) {
    const { value } = await reader.read().catch(() => {
      throw new Error("its gzip data is damaged, cut short or in several parts");
    });
    if (!value) return new Blob(parts);
    size += value.length;
    checkSize(size);
    parts.push(value);
  }
}

/** A file's bytes, inflated if they are gzipped. Rejects as soon as there are too many. */
export async function readInflated(file: Blob): Promise<Uint8Array> {
  checkSize(file.size);
  const start = new DataView(await file.slice(0, 2).arrayBuffer());
  const isGzipped = start.byteLength === 2 && start.getUint16(0) === GZIP_MAGIC;
  return new Uint8Array(await (isGzipped ? await inflate(file) : file).arrayBuffer());
}
