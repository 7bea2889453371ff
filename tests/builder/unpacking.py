import gzip
import subprocess

UNBROTLI = "process.stdin.pipe(require('node:zlib').createBrotliDecompress()).pipe(process.stdout)"


def runtime_file(site, start):
    content = next(site[path] for path in site if path.startswith(start))
    if not content.startswith(b"\x1f\x8b"):
        command = ["node", "--input-type=commonjs", "--eval", UNBROTLI]
        content = subprocess.run(command, input=content, capture_output=True, check=True).stdout
    return gzip.decompress(content)
