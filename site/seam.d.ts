// Generated from Python's types by `python3 build.py types`. Do not edit.

export type Act = {
  do: "act";
  action: string;
  notes?: Record<string, number | string | boolean>;
};

export type ActRequest = {
  op: "act";
  revision: number;
  action: string;
  notes?: Record<string, number | string | boolean | null>;
};

export type Action = Plain | SaveFile | Fit | Show | Describe | SavePicture | Replay | Act | Open | Choose | Type | Copy | Import | OpenWindow;

export type AddressRules = {
  link: Array<Repair>;
  query: Array<Repair>;
  game: string;
};

export type Box = [number, number, number, number];

export type Build = {
  base_url: string;
  downloads: Record<string, Download>;
  wheel_name: string;
  packed: string;
};

export type Changes = {
  amend: Array<Stored>;
  remove: Array<Stored>;
};

export type Choose = {
  do: "choose";
  outcomes: Array<Array<[Path, number | string | boolean | null]>>;
};

export type Condition = {
  path: Path;
  values: Array<number | string | boolean | null>;
  same_as?: Path;
  pattern?: string;
};

export type Copy = {
  do: "copy";
  field: string;
  part?: "url" | "text";
  outcome: Path;
};

export type Cue = {
  motion: "reveal" | "hop" | "leap" | "arrive" | "carry" | "pulse";
  piece: string;
  face?: Array<Layer>;
  source?: string;
  sound?: Sound;
  speech?: string;
  delay?: number;
};

export type DailyResult = {
  day: string;
  par: number;
  points: number | null;
  hints: number;
  undos: number;
};

export type Describe = {
  do: "describe";
  topic: Topic;
};

export type DescribeRequest = {
  op: "describe";
  topic: Topic;
  facts: Facts;
  settings: Record<string, unknown>;
};

export type Device = {
  records: Array<Stored>;
  id: string;
  facts: Facts;
  settings: Record<string, unknown>;
};

export type Dialog = {
  id: string;
  title: string;
  children: Array<ScreenNode>;
  settled_by?: Topic;
  back?: Action;
  is_partial?: boolean;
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
  thinker: string;
  can_undo: boolean;
  can_hint: boolean;
  can_review: boolean;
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
  today: string;
  address: string;
  query: string;
  place: string | null;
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
  failure: string;
  can_retry: boolean;
  can_export: boolean;
  can_share: boolean;
};

export type File = {
  save: string;
  file_name: string;
};

export type First = {
  when?: Array<Condition>;
  first: Array<ScreenElement>;
};

export type Fit = {
  do: "fit";
  shows_all: boolean;
};

export type HintReply = {
  save: string;
  summary: Summary;
  reopening: Source;
  is_kept: boolean;
  line: Line | null;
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
  outcome: Path;
};

export type Insert = {
  when?: Array<Condition>;
  nodes_at: Path;
};

export type Keeping = {
  record: Stored;
  changes: Changes;
  is_later: boolean;
};

export type Layer = {
  art?: string;
  text?: string;
  path?: string;
  at?: Place;
  kind?: string;
};

export type Line = {
  game: string;
  people: Array<string>;
  winners: Array<string>;
  is_over: boolean;
  daily?: DailyResult;
  date?: string;
};

export type Offer = {
  action: string;
  label?: string;
  piece?: string;
  targets?: Array<string>;
  icon?: string;
};

export type Open = {
  do: "open";
  source: Variation;
  discards?: boolean;
};

export type OpenRequest = {
  op: "open";
  source: Source;
  device?: Device;
  revision?: number;
  lifted?: number | null;
};

export type OpenWindow = {
  do: "open-window";
  address: string;
  otherwise: Topic;
};

export type Packed = {
  page: Page;
  art: string;
  styles: string;
  script: string;
};

export type Page = {
  title: string;
  facts: Facts;
  screens: Screens;
  dialogs: Record<string, Dialog>;
  sentences: Sentences;
  parameters: Array<Parameter>;
  address_rules: AddressRules;
  unpackings: Array<Unpacking>;
  defaults: Record<string, unknown>;
  retired: Record<string, Record<string, number | string | boolean>>;
  embed_settings: Record<string, number | string | boolean>;
  countdown: Path;
  ledger: Path;
  switches: Array<string>;
  max_save_size: number;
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
  other_places?: Array<Place>;
  sound?: Sound;
  refusal?: string;
  ranks?: Array<number>;
};

export type Place = [x: number, y: number, turn: number, scale: number, mirrored: boolean];

export type Plain = {
  do: "begin" | "menu" | "retry" | "close" | "print" | "resume" | "remove" | "restore" | "undo" | "hint" | "sort";
};

export type Records = {
  when?: Array<Condition>;
  where: Array<Condition>;
  span: [number, number] | null;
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
  tidy: Changes;
};

export type Run = string | Whole | Slot;

export type SaveFile = {
  do: "download";
  file?: File;
};

export type SavePicture = {
  do: "save-picture";
  id: string;
  type: string;
  file_name: string;
};

export type ScreenElement = Tagged | First | Records | Insert;

export type ScreenNode = Tagged | First | Records | Insert | Run[];

export type Screens = {
  loading: ScreenElement;
  failure: ScreenElement;
  poster: ScreenElement;
  menu: ScreenElement;
  table: ScreenElement;
};

export type SeamRequest = OpenRequest | DescribeRequest | TidyRequest | ActRequest | StepRequest | UndoRequest | ReplayRequest | HintRequest;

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
  plus?: Array<Path>;
  pattern?: string;
  is_date?: boolean;
};

export type Sound = "tap" | "hit" | "miss" | "swoop" | "cluck" | "win";

export type Source = {
  settings?: Record<string, unknown>;
  address?: string;
  text?: string;
  file?: string;
  start?: string;
  daily?: string;
  again?: "new" | "same";
  card?: string;
  undoable?: number | null;
  is_exact?: boolean;
  trial_of?: string;
  is_puzzle?: boolean;
  query?: string;
};

export type Speed = "slow" | "normal" | "fast" | "instant";

export type Stage = {
  bounds: Box;
  offers: Array<Offer>;
  other_bounds?: Array<Box>;
  focus?: Box;
  movable?: boolean;
  hand?: Array<Piece>;
  hand_orders?: Array<string>;
  strip?: Array<Piece>;
  cues?: Array<Cue>;
  announcement?: string;
  request?: string;
  speech?: string;
};

export type StepRequest = {
  op: "step";
  revision: number;
};

export type Stored = {
  edition: number;
  card: string;
  deal: string;
  options: Record<string, number | string | boolean>;
  moves: number;
  over: boolean;
  undoable: number | null;
  day: string;
  players: string;
  status: string;
  picture: Array<Layer>;
  file_name: string;
  id: string;
  save: string;
  stamp: string;
  time: number;
  address: string;
  embedded: boolean;
  place: string | null;
  guest: boolean;
  untouched: boolean;
  diverged: boolean;
  problem: boolean;
  removed: boolean;
};

export type Summary = {
  edition: number;
  card: string;
  deal: string;
  options: Record<string, number | string | boolean>;
  moves: number;
  over: boolean;
  undoable: number | null;
  day: string;
  players: string;
  status: string;
  picture: Array<Layer>;
  file_name: string;
};

export type TableReply = {
  save: string;
  summary: Summary;
  reopening: Source;
  is_kept: boolean;
  line: Line | null;
  display: Display;
  revision: number;
  lifted: number | null;
  ending: Ending | null;
  keeping?: Keeping;
};

export type Tagged = {
  when?: Array<Condition>;
  tag: string;
  attributes: Record<string, string | Run[] | number | boolean>;
  children?: Array<ScreenNode>;
  layers?: Array<Layer>;
  layers_at?: Path;
  qr_code?: string;
  action?: Action;
  value?: string | Slot;
};

export type TidyRequest = {
  op: "tidy";
  records: Array<Stored>;
};

export type Topic = {
  name: "setup" | "setup-embed" | "setup-rules" | "rules-link" | "more" | "lessons" | "rules" | "log" | "link" | "embed" | "review" | "daily" | "record";
  card?: string;
  seat?: number;
  subject?: "position" | "puzzle" | "deal" | "new";
  moves?: number;
};

export type Type = {
  do: "type";
  path: Path;
  also: Array<[Path, number | string | boolean | null]>;
};

export type UndoRequest = {
  op: "undo";
  revision: number;
};

export type Unpacking = {
  name: string;
  repairs: Array<Repair>;
  pattern: string;
};

export type Variation = {
  again?: "new" | "same";
  text?: string;
  is_exact?: boolean;
  trial_of?: string;
  start?: string;
  daily?: string;
};

export type Whole = {
  whole: string;
};
