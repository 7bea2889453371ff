// Decoding Brotli with a library. Chromium's `DecompressionStream` lacks it, and so do those of the
// oldest Safari and Firefox that we allow.
import load, { BrotliStreamResultCode, DecompressStream } from "brotli-dec-wasm/web";

/** One call of the decoder gives at most this many bytes. */
const STEP = 2 ** 18;

/**
 * Load the decoder's WebAssembly.
 * @param {Response} file
 */
export function startDecoder(file) {
  return load({ module_or_path: file });
}

/**
 * Make a stream that decodes Brotli as it arrives.
 * @param {Promise<unknown>} loaded The stream waits for this result of `startDecoder`.
 */
export function unbrotli(loaded) {
  const started = loaded.then(() => new DecompressStream());
  return new TransformStream({
    start: () => started,
    async transform(chunk, out) {
      const decoder = await started;
      let offset = 0;
      let result;
      do {
        result = decoder.decompress(chunk.subarray(offset), STEP);
        out.enqueue(result.buf);
        offset += result.input_offset;
      } while (result.code === BrotliStreamResultCode.NeedsMoreOutput);
    },
  });
}
