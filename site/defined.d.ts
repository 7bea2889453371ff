// What the builder defines as it bundles a script. See py/chickenyard_site/page.py.

/** The site's name, by language. */
declare const TITLES: Record<string, string>;

/** For embed.js: the names of our address parameters. */
declare const NAMES: string[];
/** Those of them that go in the fragment: too long for some hosts, and none of their business. */
declare const IN_FRAGMENT: string[];

/** For sw.js: each file's `integrity`, by path. */
declare const CHECKSUMS: Record<string, string>;
/** For sw.js: whether `serve` made this build, whose files may change at any moment. */
declare const IS_DRAFT: boolean;
