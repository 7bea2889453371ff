// Chromium's `DecompressionStream` lacks Brotli, and so do the oldest Safari and Firefox we allow.
import load, { BrotliStreamResultCode, DecompressStream } from "brotli-dec-wasm/web";

const STEP = 2 ** 18; // bytes out

export const startDecoder = (/** @type {Response} */ file) => load({ module_or_path: file });

/** @param {Promise<unknown>} loaded the decoder's WebAssembly */
export function unbrotli(loaded) {
  const started = loaded.then(() => new DecompressStream());
  return new TransformStream({
    start: () => started,
    async transform(chunk, out) {
      for (let decoder = await started, offset = 0; ;) {
        const { buf, code, input_offset } = decoder.decompress(chunk.subarray(offset), STEP);
        out.enqueue(buf);
        if (code !== BrotliStreamResultCode.NeedsMoreOutput) return;
        offset += input_offset;
      }
    },
  });
}
