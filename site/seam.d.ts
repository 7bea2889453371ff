// Generated from Python's types by `python3 build.py types`. Do not edit.

export type ActRequest = {
  op: "act";
  revision: number;
  action: string;
};

export type Action = Plain | Show | Describe | Start | Replay | Toggle | Change | Copy | Import | OpenWindow;

export type Alternative = {
  value: number | string | boolean;
  label: Run[];
  also?: Array<[Path, number | string | boolean | null]>;
};

export type Block = {
  id?: string;
  kind?: string;
  label?: string;
  tip?: string;
  role?: "group" | "img" | "status" | "alert";
  when?: Array<Condition>;
  data?: Record<string, string>;
  is_current?: boolean;
  is_decoration?: boolean;
  is_region?: boolean;
  scrolls?: boolean;
  takes_focus?: boolean;
  type: "screen" | "header" | "footer" | "group" | "list" | "item" | "field" | "title" | "heading" | "subheading" | "paragraph" | "phrase" | "strong" | "name" | "preformatted";
  children: Array<ScreenNode>;
};

export type Box = [number, number, number, number];

export type Build = {
  base_url: string;
  downloads: Record<string, Download>;
  wheel_name: string;
  page: string;
};

export type Button = {
  id?: string;
  kind?: string;
  label?: string;
  tip?: string;
  role?: "group" | "img" | "status" | "alert";
  when?: Array<Condition>;
  data?: Record<string, string>;
  is_current?: boolean;
  is_decoration?: boolean;
  is_region?: boolean;
  scrolls?: boolean;
  takes_focus?: boolean;
  type: "button";
  children: Array<ScreenNode>;
  action: Action;
  enabled_when?: Array<Condition>;
  pressed_when?: Array<Condition>;
};

export type Change = {
  do: "change";
  changes: Array<[Path, unknown]>;
};

export type Choice = {
  id?: string;
  kind?: string;
  label?: string;
  tip?: string;
  role?: "group" | "img" | "status" | "alert";
  when?: Array<Condition>;
  data?: Record<string, string>;
  is_current?: boolean;
  is_decoration?: boolean;
  is_region?: boolean;
  scrolls?: boolean;
  takes_focus?: boolean;
  type: "choice";
  path: Path;
  alternatives: Array<Alternative>;
  usual: number | string | boolean;
  is_settled?: boolean;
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
  motion: "reveal" | "hop" | "leap" | "arrive" | "pulse";
  piece: string;
  face?: Array<Layer>;
  source?: string;
  sound?: Sound;
};

export type Describe = {
  do: "describe";
  topic: Topic;
};

export type DescribeRequest = {
  op: "describe";
  topic: Topic;
  site: Site;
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
  offers_region: "actions" | "curtain";
  can_undo: boolean;
  can_hint: boolean;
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
  is_framed: boolean;
  is_sandboxed: boolean;
  is_single_file: boolean;
  is_offline_ready: boolean;
  is_unsaved: boolean;
  download: "waiting" | "running" | "done";
  received_mb: number;
  total_mb: number;
  progress: number;
  failure: string;
  can_retry: boolean;
  can_export: boolean;
};

export type FilePicker = {
  id?: string;
  kind?: string;
  label?: string;
  tip?: string;
  role?: "group" | "img" | "status" | "alert";
  when?: Array<Condition>;
  data?: Record<string, string>;
  is_current?: boolean;
  is_decoration?: boolean;
  is_region?: boolean;
  scrolls?: boolean;
  takes_focus?: boolean;
  type: "file-picker";
  action: Action;
};

export type First = {
  id?: string;
  kind?: string;
  label?: string;
  tip?: string;
  role?: "group" | "img" | "status" | "alert";
  when?: Array<Condition>;
  data?: Record<string, string>;
  is_current?: boolean;
  is_decoration?: boolean;
  is_region?: boolean;
  scrolls?: boolean;
  takes_focus?: boolean;
  type: "first";
  children: Array<ScreenElement>;
};

export type Grid = {
  id?: string;
  kind?: string;
  label?: string;
  tip?: string;
  role?: "group" | "img" | "status" | "alert";
  when?: Array<Condition>;
  data?: Record<string, string>;
  is_current?: boolean;
  is_decoration?: boolean;
  is_region?: boolean;
  scrolls?: boolean;
  takes_focus?: boolean;
  type: "table";
  columns: Array<string>;
  rows: Array<Array<string>>;
  caption: string;
};

export type HintReply = {
  move: string;
  reason: Run[];
};

export type HintRequest = {
  op: "hint";
  revision: number;
};

export type Icon = {
  id?: string;
  kind?: string;
  label?: string;
  tip?: string;
  role?: "group" | "img" | "status" | "alert";
  when?: Array<Condition>;
  data?: Record<string, string>;
  is_current?: boolean;
  is_decoration?: boolean;
  is_region?: boolean;
  scrolls?: boolean;
  takes_focus?: boolean;
  type: "icon";
  name: string;
};

export type Import = {
  do: "import";
  field: string;
};

export type Layer = {
  art?: string;
  text?: string;
  path?: string;
  at?: Place;
  kind?: string;
};

export type Link = {
  id?: string;
  kind?: string;
  label?: string;
  tip?: string;
  role?: "group" | "img" | "status" | "alert";
  when?: Array<Condition>;
  data?: Record<string, string>;
  is_current?: boolean;
  is_decoration?: boolean;
  is_region?: boolean;
  scrolls?: boolean;
  takes_focus?: boolean;
  type: "link";
  children: Array<ScreenNode>;
  address: string;
  is_download: boolean;
};

export type Offer = {
  action: string;
  label: string;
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

export type Picture = {
  id?: string;
  kind?: string;
  label?: string;
  tip?: string;
  role?: "group" | "img" | "status" | "alert";
  when?: Array<Condition>;
  data?: Record<string, string>;
  is_current?: boolean;
  is_decoration?: boolean;
  is_region?: boolean;
  scrolls?: boolean;
  takes_focus?: boolean;
  type: "picture";
  layers: Array<Layer>;
  size: [number, number];
};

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
  do: "begin" | "menu" | "retry" | "close" | "resume" | "download" | "play-again" | "same-deal" | "undo" | "hint" | "fit" | "sort" | "seek";
};

export type Preview = {
  id?: string;
  kind?: string;
  label?: string;
  tip?: string;
  role?: "group" | "img" | "status" | "alert";
  when?: Array<Condition>;
  data?: Record<string, string>;
  is_current?: boolean;
  is_decoration?: boolean;
  is_region?: boolean;
  scrolls?: boolean;
  takes_focus?: boolean;
  type: "preview";
  address: string;
};

export type Progress = {
  id?: string;
  kind?: string;
  label?: string;
  tip?: string;
  role?: "group" | "img" | "status" | "alert";
  when?: Array<Condition>;
  data?: Record<string, string>;
  is_current?: boolean;
  is_decoration?: boolean;
  is_region?: boolean;
  scrolls?: boolean;
  takes_focus?: boolean;
  type: "progress";
  path: Path;
};

export type Records = {
  id?: string;
  kind?: string;
  label?: string;
  tip?: string;
  role?: "group" | "img" | "status" | "alert";
  when?: Array<Condition>;
  data?: Record<string, string>;
  is_current?: boolean;
  is_decoration?: boolean;
  is_region?: boolean;
  scrolls?: boolean;
  takes_focus?: boolean;
  type: "records";
  where: Array<Condition>;
  most: number | null;
  children: Array<ScreenNode>;
  otherwise: Array<ScreenNode>;
};

export type Refused = {
  error: string;
};

export type Replay = {
  do: "replay";
  moves: number | null;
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

export type ScreenElement = Block | Picture | Icon | Button | Link | Choice | TextField | TextBox | FilePicker | Slider | Progress | Grid | Preview | Records | First;

export type ScreenNode = Block | Picture | Icon | Button | Link | Choice | TextField | TextBox | FilePicker | Slider | Progress | Grid | Preview | Records | First | Run[];

export type Screens = {
  loading: ScreenElement;
  failure: ScreenElement;
  poster: ScreenElement;
  menu: ScreenElement;
  table: ScreenElement;
};

export type SeamRequest = OpenRequest | DescribeRequest | ActRequest | StepRequest | UndoRequest | ReplayRequest | HintRequest;

export type SeatChoice = {
  player: string;
  name: string;
};

export type Sentences = {
  too_old: Run[];
  damaged: Run[];
  stalled: Run[];
  from_disk: Run[];
  cross_origin: Run[];
  unreachable: Run[];
  silent: Run[];
  stopped: Run[];
  fault: Run[];
  set_aside: Run[];
  unreadable: Run[];
  too_large: Run[];
  forked: Run[];
};

export type Setup = {
  game: string;
  options: Record<string, number | string | boolean>;
  seats: Array<SeatChoice>;
};

export type Show = {
  do: "show";
  dialog: string;
};

export type Site = {
  address: string;
  base_url: string;
  is_single_file: boolean;
  is_framed: boolean;
};

export type Slider = {
  id?: string;
  kind?: string;
  label?: string;
  tip?: string;
  role?: "group" | "img" | "status" | "alert";
  when?: Array<Condition>;
  data?: Record<string, string>;
  is_current?: boolean;
  is_decoration?: boolean;
  is_region?: boolean;
  scrolls?: boolean;
  takes_focus?: boolean;
  type: "slider";
  value: number;
  most: number;
  action: Action;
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
  setup?: Setup;
  address?: string;
  text?: string;
  file?: string;
  from_the_start?: boolean;
  card?: string;
};

export type Speed = "slow" | "normal" | "fast" | "instant";

export type Stage = {
  bounds: Box;
  offers: Array<Offer>;
  tall_bounds?: Box;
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
  replaces: boolean;
};

export type StepRequest = {
  op: "step";
  revision: number;
};

export type Summary = {
  card: string;
  moves: number;
  over: boolean;
};

export type TableReply = {
  display: Display;
  revision: number;
  save: string;
  summary: Summary;
  setup: Setup;
  lifted: number | null;
  ending: Ending | null;
};

export type TextBox = {
  id?: string;
  kind?: string;
  label?: string;
  tip?: string;
  role?: "group" | "img" | "status" | "alert";
  when?: Array<Condition>;
  data?: Record<string, string>;
  is_current?: boolean;
  is_decoration?: boolean;
  is_region?: boolean;
  scrolls?: boolean;
  takes_focus?: boolean;
  type: "text-box";
  rows: number;
  fixed_text?: string;
};

export type TextField = {
  id?: string;
  kind?: string;
  label?: string;
  tip?: string;
  role?: "group" | "img" | "status" | "alert";
  when?: Array<Condition>;
  data?: Record<string, string>;
  is_current?: boolean;
  is_decoration?: boolean;
  is_region?: boolean;
  scrolls?: boolean;
  takes_focus?: boolean;
  type: "text-field";
  path: Path;
  placeholder: string;
  max_length: number;
};

export type Toggle = {
  do: "toggle";
  path: Path;
};

export type Topic = {
  name: "setup" | "setup-embed" | "more" | "lessons" | "scores" | "link" | "embed";
  card?: string;
  draft?: string;
};

export type UndoRequest = {
  op: "undo";
  revision: number;
};

export type Whole = {
  whole: string;
};
