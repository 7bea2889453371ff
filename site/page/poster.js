// In a blog post: a picture and a Play button. Nothing more is fetched until that is pressed.
import { isSingleFile, parameters } from "../context.js";
import { picture } from "../draw/pieces.js";
import { byId, set } from "../dom.js";
import { totalSize } from "../python/download.js";
import { gameNamed, games } from "./choices.js";
import { setState, showScreen } from "./screens.js";

const WORDPRESS_HEIGHT = 600;

/** @param {() => unknown} onPlay */
export function showPoster(onPlay) {
  const game = gameNamed(parameters.get("game"));
  const { cards } = game ?? games[0];
  const fitting = cards.find(({ settings }) =>
    Object.entries(settings).every(([name, value]) => parameters.get(name) === String(value)),
  );
  byId("poster-picture").append(picture((fitting ?? cards[0]).picture, [300, 180]));
  if (game) byId("poster-title").textContent = game.title;
  if (!isSingleFile) {
    byId("poster-size").textContent = `Downloads ${Math.round(totalSize / 1e6)} MB. No tracking.`;
  }
  const play = set(byId("poster-play"), { "data-offer": true });
  const press = () => {
    set(play, { "data-offer": false });
    setState("busy");
    onPlay();
  };
  play.addEventListener("click", press, { once: true });
  showScreen("poster");
  setState("menu");

  // WordPress sizes its frames on request, if the request carries the secret that it gave.
  const secret = new URLSearchParams(location.hash.slice(1)).get("secret");
  if (secret) parent.postMessage({ message: "height", value: WORDPRESS_HEIGHT, secret }, "*");
}
