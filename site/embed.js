// One line in a blog post: <script async src="…/embed.js" data-game="…"></script>
// Each data- attribute becomes an address parameter. See docs/embedding.md.

const script = /** @type {HTMLScriptElement} */ (document.currentScript);
const address = new URL("index.html", script.src);
for (const [name, value = ""] of Object.entries(script.dataset)) {
  // Blog software adds data- attributes of its own, and those have dashes.
  if (/^[a-z_]+$/.test(name) && name !== "cfasync") address.searchParams.set(name, value);
}
address.searchParams.set("embed", "1");

const frame = document.createElement("iframe");
frame.src = address.href;
// @ts-expect-error: the build supplies TITLE.
frame.title = TITLE; // eslint-disable-line no-undef
frame.loading = "lazy";
frame.allow = "clipboard-write; screen-wake-lock";
frame.style.cssText =
  "display: block; width: 100%; height: clamp(360px, 90vh, 640px); border: 0; border-radius: 12px";
if (document.head.contains(script)) {
  const add = () => document.body.append(frame);
  if (document.body) add();
  else addEventListener("DOMContentLoaded", add);
} else {
  script.after(frame);
}

addEventListener("message", ({ source, origin, data }) => {
  const isOurs = source === frame.contentWindow && origin === address.origin;
  if (!isOurs || data?.type !== "chickenyard:over") return;
  const detail = { game: data.game, winners: data.winners, moves: data.moves };
  frame.dispatchEvent(new CustomEvent(data.type, { detail, bubbles: true }));
});

export {};
