// What the builder defines as it bundles a script. See py/chickenyard_site/page.py.

/** For embed.js: the frame's title, and the names of our address parameters. */
declare const TITLE: string;
declare const NAMES: string[];

/** For sw.js: each file's `integrity`, by path. */
declare const CHECKSUMS: Record<string, string>;
