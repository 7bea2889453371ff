// The buttons around the table, and the dialogs behind them.
import { isFramed, isSandboxed } from "../context.js";
import { toast } from "../draw/messages.js";
import { scoresheet } from "../draw/panels.js";
import { picture } from "../draw/pieces.js";
import { byId, html, onClicks } from "../dom.js";
import { ask } from "../python/engine.js";
import { current, send, showHint } from "./play.js";
import { goToMenu, goToTable } from "./router.js";
import { openDialog } from "./screens.js";
import { exportGame, shareLink, showEmbedCode } from "./share.js";
import { newId } from "./store.js";

/** @import { Layer, Source, Table } from "../types.js" */

/** @param {(table: Table) => unknown} use */
const withTable = (use) => () => {
  const game = current();
  if (game) use(game.table);
};

/** @param {Source} source */
const playAgain = (source) => goToTable({ id: newId(), source, card: current()?.stored.card });

async function showLessons() {
  /** @type {{lessons: {picture: Layer[], text: string}[]} | undefined} */
  const reply = await ask({ op: "lessons" }).catch((error) => toast(error.message));
  if (!reply) return;
  const steps = reply.lessons.map((lesson) =>
    html(
      "div",
      { class: "lesson" },
      picture(lesson.picture, [300, 120]),
      html("p", {}, lesson.text),
    ),
  );
  byId("lesson-list").replaceChildren(...steps);
  openDialog("lessons");
}

onClicks({
  home: goToMenu,
  "failure-menu": goToMenu,
  help: showLessons,
  undo: () => send({ op: "undo" }),
  hint: showHint,
  again: withTable(({ setup }) => playAgain({ setup })),
  "same-deal": withTable(({ save }) => playAgain({ text: save, from_the_start: true })),
  more: withTable((table) => {
    byId("show-scores").hidden = !table.scene.scoresheet;
    byId("same-deal").hidden = table.state !== "over";
    byId("full-window").hidden = !isFramed;
    byId("save-file").hidden = isSandboxed;
    byId("table-embed").hidden = isSandboxed;
    openDialog("extras");
  }),
  "show-scores": withTable((table) => {
    byId("scores-body").replaceChildren(scoresheet(table));
    openDialog("scores");
  }),
  "full-window": () => shareLink(true),
  share: () => shareLink(),
  "save-file": withTable(({ save }) => exportGame(save)),
  "unsaved-file": withTable(({ save }) => exportGame(save)),
  "table-embed": withTable(({ setup }) => showEmbedCode(setup)),
  "open-about": () => openDialog("about"),
});
