// One line in a blog post: <script async src="…/embed.js" data-site="…" data-game="…"></script>
// Our own data- attributes become address parameters. See docs/embedding.md.

const LINE = "[data-site]:is([data-game], [data-save])"; // others' scripts have `data-site` too
// A misspelt name goes on too, to be named. This is `slips` of storage/parameters.py, for any name.
const SLIP = /^(.+)(.?)(.*) \1[\w-]?\2?\3$|^(.*)(.)(.)(.*) \4\6\5\7$/;

/** @param {HTMLScriptElement} line */
function addFrame(line) {
  line.dataset.chickenyardShown = "";
  const address = new URL(line.dataset.site || new URL("index.html", line.src), document.baseURI);
  const given = IN_FRAGMENT.filter((name) => line.dataset[name]);
  address.hash = given.map((name) => `${name}=${line.dataset[name]}`).join("&");
  for (const attribute of line.attributes) {
    const name = attribute.name.match(/^data-(.+)/)?.[1] ?? "";
    const isOurs = name === "lang" || NAMES.some((ours) => SLIP.test(`${ours} ${name}`));
    if (isOurs && !IN_FRAGMENT.includes(name)) address.searchParams.set(name, attribute.value);
  }
  address.searchParams.set("embed", "1");

  const frame = document.createElement("iframe");
  frame.src = address.href;
  frame.title = TITLES[(line.dataset.lang || navigator.language).split("-")[0]] ?? TITLES.en;
  frame.loading = "lazy";
  frame.allow = "clipboard-write; screen-wake-lock; web-share";
  frame.style.cssText =
    "display: block; width: 100%; height: clamp(360px, 90vh, 640px); border: 0; border-radius: 12px";
  if (document.head.contains(line)) document.body.append(frame);
  else line.after(frame);

  addEventListener("message", ({ source, origin, data }) => {
    const isOurs = source === frame.contentWindow && origin === address.origin;
    if (!isOurs || data?.type !== "chickenyard:over") return;
    const detail = { game: data.game, winners: data.winners, moves: data.moves };
    frame.dispatchEvent(new CustomEvent(data.type, { detail, bubbles: true }));
  });
}

// An optimiser may run this once, from a bundle, for all the lines.
const running = document.currentScript;
function addFrames() {
  for (const script of [...document.scripts]) {
    const marks = script === running ? "[data-site], [src*='embed.js'], [src][data-game]" : LINE;
    if (script.matches(marks) && !("chickenyardShown" in script.dataset)) addFrame(script);
  }
}

if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", addFrames);
else addFrames();
