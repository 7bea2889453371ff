// Getting bytes from one form to another.

/**
 * The stream comes from a Response because WebKit fails on `Blob.stream()` in some workers.
 * @param {BodyInit} packed
 * @param {string} type
 */
export function gunzip(packed, type = "application/octet-stream") {
  const stream = new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: { "Content-Type": type } });
}

/**
 * @param {Blob} blob
 * @returns {Promise<string>}
 */
export function dataUrl(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new Error("This file cannot be read."));
    reader.readAsDataURL(blob);
  });
}
