// One line in a blog post: <script async src="…/embed.js" data-site="…" data-game="…"></script>
// Our own data- attributes become address parameters. See docs/embedding.md.

/** Other people's scripts have `data-site` too, so that alone does not mark a line as ours. */
const ANY_LINE = "[data-site]:is([data-game], [data-save])";
/** Less is needed to recognise the script that is running. */
const RUNNING_LINE = "[data-site], [src*='embed.js'], [src][data-game]";

// These match two names with a space between, and mirror `meant_by` in storage/parameters.py.
const SAME_BUT_FOR_ONE_LETTER = /^(.+)(.?)(.*) \1[\w-]?\2?\3$/;
const SAME_BUT_FOR_A_SWAP = /^(.*)(.)(.)(.*) \1\3\2\4$/;

/**
 * Say whether a name is one of our parameters. A misspelt one counts, so that the page gets it
 * and can tell the author what was meant.
 * @param {string} name
 */
function isParameter(name) {
  if (name === "lang") return true;
  const pairs = NAMES.map((ours) => `${ours} ${name}`);
  return pairs.some((pair) => SAME_BUT_FOR_ONE_LETTER.test(pair) || SAME_BUT_FOR_A_SWAP.test(pair));
}

/**
 * Give the address of the game that a line asks for.
 * @param {HTMLScriptElement} line
 */
function addressOf(line) {
  const address = new URL(line.dataset.site || new URL("index.html", line.src), document.baseURI);
  const given = IN_FRAGMENT.filter((name) => line.dataset[name]);
  address.hash = given.map((name) => `${name}=${line.dataset[name]}`).join("&");
  for (const attribute of line.attributes) {
    const name = attribute.name.match(/^data-(.+)/)?.[1] ?? "";
    if (isParameter(name) && !IN_FRAGMENT.includes(name)) {
      address.searchParams.set(name, attribute.value);
    }
  }
  address.searchParams.set("embed", "1");
  return address;
}

/**
 * Turn the frame's message that its game is over into an event, which the post can listen for.
 * @param {HTMLIFrameElement} frame
 * @param {string} frameOrigin
 */
function passOnTheResult(frame, frameOrigin) {
  addEventListener("message", ({ source, origin, data }) => {
    const isOurs = source === frame.contentWindow && origin === frameOrigin;
    if (!isOurs || data?.type !== "chickenyard:over") return;
    const detail = { game: data.game, winners: data.winners, moves: data.moves };
    frame.dispatchEvent(new CustomEvent(data.type, { detail, bubbles: true }));
  });
}

/**
 * Put a line's game into the post, just after the line.
 * @param {HTMLScriptElement} line
 */
function addFrame(line) {
  line.dataset.chickenyardShown = "";
  const address = addressOf(line);
  const [language] = (line.dataset.lang || navigator.language).split("-");

  const frame = document.createElement("iframe");
  frame.src = address.href;
  frame.title = TITLES[language] ?? TITLES.en;
  // From another origin a frame cannot tell which post it is in, so its name says that.
  const number = document.querySelectorAll("script[data-chickenyard-shown]").length;
  frame.name = `${location.origin}${location.pathname}#${number}`;
  frame.loading = "lazy";
  frame.allow = "clipboard-write; screen-wake-lock; web-share";
  frame.style.cssText = "display: block; border: 0; border-radius: 12px";
  frame.style.width = "100%";
  frame.style.height = "clamp(360px, 90vh, 640px)";
  if (document.head.contains(line)) document.body.append(frame);
  else line.after(frame);
  passOnTheResult(frame, address.origin);
}

const running = document.currentScript;

/** Look at every script, because a blog's optimiser may bundle all the lines and run this once. */
function addFrames() {
  for (const script of [...document.scripts]) {
    const isLine = script.matches(script === running ? RUNNING_LINE : ANY_LINE);
    if (isLine && !("chickenyardShown" in script.dataset)) addFrame(script);
  }
}

if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", addFrames);
else addFrames();
