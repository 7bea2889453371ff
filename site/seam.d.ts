// Generated from Python's types by `python3 build.py types`. Do not edit.

type Act = {
  do: "act";
  action: string;
  notes?: Record<string, number | string | boolean>;
};

type ActRequest = {
  language?: string;
  op: "act";
  revision: number;
  action: string;
  notes?: Record<string, number | string | boolean | null>;
};

type Action = Plain | SaveFile | Fit | Show | Describe | SavePicture | Replay | Act | Open | Choose | Type | Copy | Import | OpenWindow;

type AddressRules = {
  link: Array<Repair>;
  query: Array<Repair>;
  game: string;
};

type Box = [number, number, number, number];

type Build = {
  id: string;
  base_url: string;
  downloads: Record<string, Download>;
  wheel_name: string;
  packed: string;
};

type Changes = {
  amend: Array<Stored>;
  remove: Array<Stored>;
};

type Choose = {
  do: "choose";
  outcomes: Array<Array<[Path, number | string | boolean | null]>>;
};

type Condition = {
  path: Path;
  values: Array<number | string | boolean | null>;
  same_as?: Path;
  pattern?: string;
};

type Copy = {
  do: "copy";
  field: string;
  part?: "url" | "text";
  outcome: Path;
};

type Cue = {
  motion: "reveal" | "hop" | "leap" | "arrive" | "carry" | "pulse";
  piece: string;
  face?: Array<Layer>;
  source?: string;
  sound?: Sound;
  speech?: string;
  delay?: number;
};

type DailyResult = {
  day: string;
  par: number;
  points: number | null;
  hints: number;
  undos: number;
};

type Describe = {
  do: "describe";
  topic: Topic;
};

type DescribeRequest = {
  language?: string;
  op: "describe";
  topic: Topic;
  facts: Facts;
  settings: Record<string, unknown>;
};

type Device = {
  records: Array<Stored>;
  id: string;
  facts: Facts;
  settings: Record<string, unknown>;
};

type Dialog = {
  id: string;
  title: string;
  children: Array<ScreenNode>;
  settled_by?: Topic;
  back?: Action;
  is_partial?: boolean;
};

type Display = {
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

type Download = {
  path: string;
  size: number;
  is_brotli: boolean;
};

type Ending = {
  game: string;
  winners: Array<number>;
  moves: number;
};

type Facts = {
  state: "loading" | "menu" | "your-move" | "busy" | "over" | "error";
  moves: number;
  language: string;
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

type First = {
  when?: Array<Condition>;
  first: Array<ScreenElement>;
};

type Fit = {
  do: "fit";
  shows_all: boolean;
};

type HintReply = {
  save: string;
  summary: Summary;
  reopening: Source;
  is_kept: boolean;
  line: Line | null;
  move: string;
  reason: Run[];
};

type HintRequest = {
  language?: string;
  op: "hint";
  revision: number;
};

type Import = {
  do: "import";
  field: string;
  outcome: Path;
};

type Insert = {
  when?: Array<Condition>;
  nodes_at: Path;
};

type Interned = {
  by_language: Record<string, Array<string>>;
  common: Array<string>;
};

type Keeping = {
  record: Stored;
  changes: Changes;
  is_later: boolean;
};

type Layer = {
  art?: string;
  text?: string;
  path?: string;
  at?: Place;
  kind?: string;
};

type Line = {
  game: string;
  people: Array<string>;
  winners: Array<string>;
  is_over: boolean;
  daily?: DailyResult;
  date?: string;
};

type Marked = {
  verbatim: string;
  kind: string;
};

type Offer = {
  action: string;
  label?: string;
  piece?: string;
  targets?: Array<string>;
  icon?: string;
};

type Open = {
  do: "open";
  source: Variation;
  discards?: boolean;
};

type OpenRequest = {
  language?: string;
  op: "open";
  source: Source;
  device?: Device;
  revision?: number;
  lifted?: number | null;
};

type OpenWindow = {
  do: "open-window";
  address: string;
  otherwise: Topic;
};

type Packed = {
  page: Interned;
  art: string;
  styles: string;
  script: string;
};

type Page = {
  title: string;
  manifest: string;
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

type Panels = Record<string, Array<ScreenElement>>;

type Parameter = {
  name: string;
  allowed: Array<string>;
  refusal: Run[];
};

type Path = Array<string | number>;

type Piece = {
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

type Place = [x: number, y: number, turn: number, scale: number, mirrored: boolean];

type Plain = {
  do: "begin" | "menu" | "retry" | "close" | "print" | "resume" | "remove" | "restore" | "undo" | "hint" | "sort";
};

type Records = {
  when?: Array<Condition>;
  where: Array<Condition>;
  span: [number, number] | null;
  each: ScreenElement;
  otherwise: Array<ScreenElement>;
};

type Refused = {
  error: string;
};

type Repair = {
  pattern: string;
  by: string;
};

type Replay = {
  do: "replay";
  to?: number | "value" | null;
  by?: number;
};

type ReplayRequest = {
  language?: string;
  op: "replay";
  revision: number;
  moves: number | null;
};

type Replies = {
  open: TableReply;
  act: TableReply;
  step: TableReply;
  undo: TableReply;
  replay: TableReply;
  rest: TableReply;
  hint: HintReply;
  describe: Dialog;
  tidy: Changes;
};

type RestRequest = {
  language?: string;
  op: "rest";
  revision: number;
};

type Run = string | Marked | Slot;

type Said = {
  players: string;
  status: string;
};

type SaveFile = {
  do: "download";
  file?: TextFile;
};

type SavePicture = {
  do: "save-picture";
  id: string;
  type: string;
  file_name: string;
};

type ScreenElement = Tagged | First | Records | Insert;

type ScreenNode = Tagged | First | Records | Insert | Run[];

type Screens = {
  loading: ScreenElement;
  failure: ScreenElement;
  poster: ScreenElement;
  menu: ScreenElement;
  table: ScreenElement;
};

type SeamRequest = OpenRequest | DescribeRequest | TidyRequest | ActRequest | StepRequest | UndoRequest | ReplayRequest | RestRequest | HintRequest;

type Sentences = {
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

type Show = {
  do: "show";
  dialog: string;
};

type Slot = {
  path: Path;
  labels?: Record<string, string>;
  fallback?: string;
  plus?: Array<Path>;
  pattern?: string;
  is_date?: boolean;
  is_decimal?: boolean;
};

type Sound = "tap" | "hit" | "miss" | "swoop" | "cluck" | "win";

type Source = {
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

type Speed = "slow" | "normal" | "fast" | "instant";

type Stage = {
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

type StepRequest = {
  language?: string;
  op: "step";
  revision: number;
};

type Stored = {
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
  translated: Record<string, Said>;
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

type Summary = {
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
  translated: Record<string, Said>;
  picture: Array<Layer>;
  file_name: string;
};

type TableReply = {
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

type Tagged = {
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

type TextFile = {
  save: string;
  file_name: string;
};

type TidyRequest = {
  language?: string;
  op: "tidy";
  records: Array<Stored>;
};

type Topic = {
  name: "setup" | "setup-embed" | "setup-rules" | "rules-link" | "more" | "lessons" | "rules" | "log" | "link" | "embed" | "review" | "daily" | "record";
  card?: string;
  seat?: number;
  subject?: "position" | "puzzle" | "deal" | "new";
  moves?: number;
};

type Type = {
  do: "type";
  path: Path;
  also: Array<[Path, number | string | boolean | null]>;
};

type UndoRequest = {
  language?: string;
  op: "undo";
  revision: number;
};

type Unpacking = {
  name: string;
  repairs: Array<Repair>;
  pattern: string;
};

type Variation = {
  again?: "new" | "same";
  text?: string;
  is_exact?: boolean;
  trial_of?: string;
  start?: string;
  daily?: string;
};
