/**
 * The stream comes from a Response because WebKit fails on `Blob.stream()` in some workers.
 * @param {BodyInit} packed
 * @param {string} type
 */
export function gunzip(packed, type = "application/octet-stream") {
  const stream = new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: { "Content-Type": type } });
}
