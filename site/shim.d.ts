// The shim's own types that many of its files name.

type Spec = import("./dom.js").Spec;
type Tag = import("./dom.js").Tag;
