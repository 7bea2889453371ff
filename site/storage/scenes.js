// Each card's last scene, for a return visit. Inside its record it would slow every move's write.
import { storageName, stored } from "./settings.js";

/** @type {(app: App, game: Stored) => string} */
const nameOf = ({ facts }, { card }) => `scene:${card}:${facts.is_embed}`;
/** @type {(app: App, game: Stored) => string} A scene is used only while this stays the same. */
const basisOf = (app, { stamp, save }) => app.build.id + app.facts.language + stamp + save.length;

/** @type {(app: App, game: Stored, table: TableReply) => void} Its record has the rest. */
export const storeScene = (app, game, table) => {
  const scene = { [basisOf(app, game)]: { ...table, save: null, summary: null, lifted: null } };
  localStorage.setItem(storageName() + nameOf(app, game), JSON.stringify(scene));
};

/** @type {(app: App, game: Stored) => TableReply | undefined} */
export const storedScene = (app, game) => {
  const table = stored(nameOf(app, game))?.[basisOf(app, game)];
  return table && { ...table, save: game.save, summary: game };
};
