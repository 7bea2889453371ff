// The shim's own types that many of its files name.

type App = import("./app/app.js").App;
type Board = import("./board/board.js").Board;
type Play = import("./app/play.js").Play;
type Settings = import("./storage/settings.js").Settings;
type Spec = import("./dom.js").Spec;
type Tag = import("./dom.js").Tag;
