// Generated from Python's types by `python3 build.py types`. Do not edit.

export type Act = {
  do: "act";
  action: string;
};

export type ActRequest = {
  op: "act";
  revision: number;
  action: string;
};

export type Action = Plain | Show | Describe | Start | Replay | Act | Again | Choose | Type | Copy | Import | OpenWindow;

export type AddressRules = {
  link: Array<Repair>;
  query: Array<Repair>;
  game: string;
};

export type Again = {
  do: "again";
  deal: "new" | "same";
};

export type Box = [number, number, number, number];

export type Build = {
  base_url: string;
  downloads: Record<string, Download>;
  wheel_name: string;
  page: string;
};

export type Choose = {
  do: "choose";
  outcomes: Array<Array<[Path, number | string | boolean | null]>>;
};

export type Condition = {
  path: Path;
  values: Array<number | string | boolean | null>;
};

export type Copy = {
  do: "copy";
  field: string;
};

export type Cue = {
  motion: "reveal" | "hop" | "leap" | "arrive" | "carry" | "pulse";
  piece: string;
  face?: Array<Layer>;
  source?: string;
  sound?: Sound;
  delay?: number;
};

export type Describe = {
  do: "describe";
  topic: Topic;
};

export type DescribeRequest = {
  op: "describe";
  topic: Topic;
  facts: Facts;
  draft?: unknown;
};

export type Dialog = {
  id: string;
  title: string;
  children: Array<ScreenNode>;
  settled_by?: Topic;
};

export type Display = {
  stage: Stage;
  pieces: Array<Piece | string>;
  panels: Panels;
  flags: Record<string, boolean>;
  title: string;
  window_title: string;
  state: "your-move" | "busy" | "over";
  moves: number;
  pause: "brief" | "short" | "long";
  can_undo: boolean;
  can_hint: boolean;
  has_log: boolean;
  has_scores: boolean;
};

export type Download = {
  path: string;
  size: number;
  sha256: string;
};

export type Ending = {
  game: string;
  winners: Array<number>;
  moves: number;
};

export type Facts = {
  state: "loading" | "menu" | "your-move" | "busy" | "over" | "error";
  moves: number;
  address: string;
  base_url: string;
  is_embed: boolean;
  is_framed: boolean;
  is_sandboxed: boolean;
  is_single_file: boolean;
  is_online: boolean;
  is_offline_ready: boolean;
  is_unsaved: boolean;
  is_python_ready: boolean;
  download: "waiting" | "running" | "done";
  received_mb: number;
  total_mb: number;
  progress: number;
  failure: string;
  can_retry: boolean;
  can_export: boolean;
};

export type First = {
  when?: Array<Condition>;
  first: Array<ScreenElement>;
};

export type HintReply = {
  move: string;
  reason: Run[];
};

export type HintRequest = {
  op: "hint";
  revision: number;
};

export type Import = {
  do: "import";
  field: string;
};

export type Insert = {
  when?: Array<Condition>;
  nodes_at: Path;
};

export type Layer = {
  art?: string;
  text?: string;
  path?: string;
  at?: Place;
  kind?: string;
};

export type Offer = {
  action: string;
  label?: string;
  piece?: string;
  targets?: Array<string>;
  icon?: string;
};

export type OpenRequest = {
  op: "open";
  source: Source;
  revision?: number;
  lifted?: number | null;
};

export type OpenWindow = {
  do: "open-window";
  address: string;
  otherwise: Topic;
};

export type Page = {
  title: string;
  facts: Facts;
  screens: Screens;
  dialogs: Record<string, Dialog>;
  sentences: Sentences;
  parameters: Array<Parameter>;
  address_rules: AddressRules;
  defaults: Record<string, unknown>;
  switches: Array<string>;
  max_save_size: number;
  finished_games_kept: number;
};

export type Panels = Record<string, Array<ScreenElement>>;

export type Parameter = {
  name: string;
  allowed: Array<string>;
  refusal: Run[];
};

export type Path = Array<string | number>;

export type Piece = {
  id: string;
  kind: string;
  label: string;
  face: Array<Layer>;
  size?: [number, number];
  at?: Place;
  tall_at?: Place;
  refusal?: string;
  ranks?: Array<number>;
};

export type Place = [x: number, y: number, turn: number, scale: number, mirrored: boolean];

export type Plain = {
  do: "begin" | "menu" | "retry" | "close" | "resume" | "download" | "undo" | "hint" | "show-all" | "follow" | "sort";
};

export type Records = {
  when?: Array<Condition>;
  where: Array<Condition>;
  most: number | null;
  each: ScreenElement;
  otherwise: Array<ScreenElement>;
};

export type Refused = {
  error: string;
};

export type Repair = {
  pattern: string;
  by: string;
};

export type Replay = {
  do: "replay";
  to?: number | "value" | null;
  by?: number;
};

export type ReplayRequest = {
  op: "replay";
  revision: number;
  moves: number | null;
};

export type Replies = {
  open: TableReply;
  act: TableReply;
  step: TableReply;
  undo: TableReply;
  replay: TableReply;
  hint: HintReply;
  describe: Dialog;
};

export type Run = string | Whole | Slot;

export type ScreenElement = Tagged | First | Records | Insert;

export type ScreenNode = Tagged | First | Records | Insert | Run[];

export type Screens = {
  loading: ScreenElement;
  failure: ScreenElement;
  poster: ScreenElement;
  menu: ScreenElement;
  table: ScreenElement;
};

export type SeamRequest = OpenRequest | DescribeRequest | ActRequest | StepRequest | UndoRequest | ReplayRequest | HintRequest;

export type Sentences = {
  no_webassembly: Run[];
  damaged: Run[];
  stalled: Run[];
  from_disk: Run[];
  cross_origin: Run[];
  unreachable: Run[];
  offline: Run[];
  unknown: Run[];
  silent: Run[];
  stopped: Run[];
  fault: Run[];
  set_aside: Run[];
  unreadable: Run[];
  too_large: Run[];
  forked: Run[];
};

export type Show = {
  do: "show";
  dialog: string;
};

export type Slot = {
  path: Path;
  labels?: Record<string, string>;
  fallback?: string;
  digits?: number;
  is_date?: boolean;
};

export type Sound = "tap" | "hit" | "miss" | "swoop" | "win";

export type Source = {
  draft?: unknown;
  address?: string;
  text?: string;
  file?: string;
  again?: "new" | "same";
  card?: string;
  undoable?: number | null;
};

export type Speed = "slow" | "normal" | "fast" | "instant";

export type Stage = {
  bounds: Box;
  offers: Array<Offer>;
  tall_bounds?: Box;
  focus?: Box;
  movable?: boolean;
  hand?: Array<Piece>;
  hand_orders?: Array<string>;
  strip?: Array<Piece>;
  cues?: Array<Cue>;
  announcement?: string;
};

export type Start = {
  do: "start";
  card: string;
  draft: string;
  unless: Array<Condition>;
  otherwise: string;
};

export type StepRequest = {
  op: "step";
  revision: number;
};

export type Stored = {
  card: string;
  moves: number;
  over: boolean;
  undoable: number | null;
  id: string;
  save: string;
  stamp: string;
  time: number;
  address: string;
  guest: boolean;
  problem: boolean;
};

export type Summary = {
  card: string;
  moves: number;
  over: boolean;
  undoable: number | null;
};

export type TableReply = {
  display: Display;
  revision: number;
  save: string;
  summary: Summary;
  lifted: number | null;
  ending: Ending | null;
};

export type Tagged = {
  when?: Array<Condition>;
  tag: string;
  attributes: Record<string, string | number | boolean>;
  children?: Array<ScreenNode>;
  layers?: Array<Layer>;
  action?: Action;
  value?: string | Slot;
};

export type Topic = {
  name: "setup" | "setup-embed" | "more" | "lessons" | "log" | "link" | "embed";
  card?: string;
  draft?: string;
};

export type Type = {
  do: "type";
  path: Path;
};

export type UndoRequest = {
  op: "undo";
  revision: number;
};

export type Whole = {
  whole: string;
};
