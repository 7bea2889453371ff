// Generated from Python's types by `python3 build.py types`. Do not edit.

type Act = {
  op: "act";
  action: string;
};

type Action = PlayCard | NewGame | Visit | PlayDaily | Resume | OpenText | ReadFile | PlayAgain | OneMore | Rewind | ChangeRules | Join | Act | EditForm | Replay | Arrange | AtTable | SeatCommand | LeaveTable | Hear | ChooseOption | EditSeat | AddSeat | RemoveSeat | UseRules | NameRules | Show | SetPreference | Mute | LimitGames | FixPictures | AnswerGate | RemoveGame | RemoveResult | JoinNames | PlainCommand | PlainAction | Go | Submit | PickFile | Fit | Say | DownloadText | DownloadGame | DownloadPicture | BackUp | Copy;

type AddSeat = {
  op: "add-seat";
  card: string;
};

type AnswerGate = {
  op: "answer-gate";
  value: string;
};

type Arrange = {
  op: "arrange";
  pieces: Array<string>;
};

type AskingState = {
  name: "asking";
  secret: string;
  seats: Array<number>;
  held: Array<number>;
  is_inviter: boolean;
  has_relays: boolean;
};

type AtTable = {
  op: "step" | "think" | "rest" | "undo" | "hint" | "sort" | "keep-offered-rules" | "full-window";
};

type BackUp = {
  do: "back-up";
  header: Record<string, string | number>;
};

type Bookmark = {
  command: Opening;
  is_past_link: boolean;
};

type Box = [number, number, number, number];

type Build = {
  id: string;
  base_url: string;
  relays: Array<string>;
  relay_origins: string;
  downloads: Record<string, Download>;
  wheel_name: string;
  packed: string;
};

type CardTopic = {
  name: "confirm" | "card-more" | "card-lessons";
  card: string;
};

type ChangeRules = {
  op: "change-rules";
  to: "form" | "roomier";
};

type Channel = {
  key: string;
  tag: string;
  message: string;
};

type Checkpoint = {
  state: SessionState;
  writes: Writes;
  has_migrated: boolean;
};

type ChooseOption = {
  op: "choose-option";
  card: string;
  option: string;
  value: string;
};

type Command = PlayCard | NewGame | Visit | PlayDaily | Resume | OpenText | ReadFile | PlayAgain | OneMore | Rewind | ChangeRules | Join | Act | EditForm | Replay | Arrange | AtTable | SeatCommand | LeaveTable | Hear | ChooseOption | EditSeat | AddSeat | RemoveSeat | UseRules | NameRules | Show | SetPreference | Mute | LimitGames | FixPictures | AnswerGate | RemoveGame | RemoveResult | JoinNames | PlainCommand;

type Copy = {
  do: "copy";
  field: string;
  share_as?: "url" | "text";
  copied: string;
  selected: string;
};

type Cue = {
  motion: "reveal" | "hop" | "leap" | "arrive" | "carry" | "pulse";
  piece: string;
  face?: Array<Layer>;
  source?: string;
  sound?: string;
  speech?: string;
  goes_on_after?: number;
  delay?: number;
};

type DailyResult = {
  day: string;
  par: number;
  points: number | null;
  hints: number;
  undos: number;
};

type Dialog = {
  id: string;
  title: string;
  children: Array<ScreenNode>;
  back?: Action;
  topic?: Topic;
  is_partial?: boolean;
};

type Download = {
  path: string;
  size: number;
  is_brotli: boolean;
  is_on_demand: boolean;
};

type DownloadGame = {
  do: "download-game";
  id?: string;
  file_name: string;
};

type DownloadPicture = {
  do: "download-picture";
  id: string;
  type: string;
  file_name: string;
};

type DownloadText = {
  do: "download-text";
  text: string;
  file_name: string;
};

type EditForm = {
  op: "edit";
  control: string;
  value: string;
};

type EditSeat = {
  op: "edit-seat";
  card: string;
  seat: number;
  field: "player" | "name" | "chicken";
  value: string;
};

type Ending = {
  game: string;
  winners: Array<number>;
  moves: number;
};

type Facts = {
  language: string;
  imposed: Values;
  today: string;
  now: number;
  address: string;
  base_url: string;
  build: string;
  frame: string;
  frame_position: string;
  cut_short: string;
  is_embed: boolean;
  is_framed: boolean;
  is_sandboxed: boolean;
  is_single_file: boolean;
  is_online: boolean;
  is_unsaved: boolean;
  is_storage_lasting: boolean;
  can_share: boolean;
  has_relays: boolean;
  reports: Record<string, RelayReport>;
};

type Fit = {
  do: "fit";
  shows_all: boolean;
};

type FixPictures = {
  op: "fix-pictures";
  card: string;
  value: string;
};

type GameResult = {
  game: string;
  people: Array<string>;
  winners: Array<string>;
  is_over: boolean;
  date: string;
  time: number;
  last_date?: string;
  daily?: DailyResult;
  lines?: Array<Line>;
};

type Go = {
  do: "go";
  command: Opening;
};

type GoneFurther = {
  kind: "further";
  id: string;
  moves: number;
};

type Hear = {
  op: "hear";
  table: string;
  messages: Array<string>;
  is_from_link: boolean;
};

type HouseRulesTopic = {
  name: "house-rules" | "rules-to-print" | "rules-link";
  card: string;
  is_for_pad?: boolean;
  is_naming?: boolean;
};

type Join = {
  op: "join";
};

type JoinNames = {
  op: "join-names";
  old: string;
  new: string;
};

type Layer = {
  art?: string;
  text?: string;
  path?: string;
  at?: Place;
  kind?: string;
};

type LeaveTable = {
  op: "leave-table";
};

type LimitGames = {
  op: "games-a-day" | "games-left";
  value: string;
};

type Line = {
  name: string;
  level: string;
  points: number;
  rounds: number;
};

type Mail = {
  channels: Record<string, Channel>;
  farewells: Array<Channel>;
  to_unseal: Array<Sealed>;
};

type Marked = {
  verbatim: string;
  kind: string;
};

type Membership = {
  secret: string;
  first_seed: number;
  number: number;
  holder: string;
  seats: Array<number>;
  offered: Array<number>;
  is_inviter: boolean;
  is_inviting: boolean;
  message: string;
  is_delivered: boolean;
  is_my_turn: boolean;
  moved_at: number;
  has_lost_move: boolean;
  seen: number;
  newest_version: number;
};

type Mute = {
  op: "mute";
  is_muted: boolean;
};

type NameRules = {
  op: "name-rules";
  card: string;
  key: string;
  value: string;
};

type NewGame = {
  op: "new";
  card: string;
  discards?: string;
};

type News = {
  games: Record<string, unknown>;
  settings: Record<string, unknown>;
  results: Record<string, unknown>;
};

type Offer = {
  action: string;
  label?: string;
  piece?: string;
  targets?: Array<string>;
  icon?: string;
  is_by_the_pile?: boolean;
};

type OfferedRules = {
  kind: "rules";
  name: string;
  rules: Values;
};

type OneMore = {
  op: "one-more";
};

type OpenText = {
  op: "address" | "paste";
  value: string;
};

type Opening = PlayCard | NewGame | Visit | PlayDaily | Resume | OpenText | ReadFile | PlayAgain | OneMore | Rewind | ChangeRules | Join;

type Packed = {
  page: string;
  art: string;
  styles: string;
  script: string;
};

type PadState = {
  name: "pad";
  form_state: Record<string, string>;
};

type Page = {
  title: string;
  manifest: string;
  templates: Templates;
  loading_dialog: Dialog;
  values: Values;
  sentences: Sentences;
  games: Array<string>;
  preferences: Values;
  embed_preferences: Values;
};

type ParentsTopic = {
  name: "parents";
  answer?: string;
};

type PersonTopic = {
  name: "person";
  person: string;
  removing?: string;
  joining?: string;
};

type PickFile = {
  do: "pick-file";
  command: ReadFile;
  most_bytes: number;
};

type Piece = {
  id: string;
  kind: string;
  label: string;
  face: Array<Layer>;
  size?: [number, number];
  at?: Place;
  other_places?: Array<Place>;
  sound?: string;
  speech?: string;
  refusal?: string;
  ranks?: Array<number>;
};

type Place = [x: number, y: number, turn: number, scale: number, mirrored: boolean];

type PlainAction = {
  do: "begin" | "menu" | "retry" | "close" | "feed" | "print" | "open-window";
};

type PlainCommand = {
  op: "menu" | "refresh" | "clear-record";
};

type PlainNotice = {
  kind: "diverged" | "daily" | "stand-ins" | "fleeting" | "reminder" | "lessons";
};

type PlainTopic = {
  name: "about" | "settings" | "coop";
};

type PlayAgain = {
  op: "again";
  deal: "new" | "same";
};

type PlayCard = {
  op: "play";
  card: string;
};

type PlayDaily = {
  op: "daily";
  game: string;
};

type PlayState = {
  name: "play";
};

type PuzzleState = {
  name: "puzzle";
  start: number;
  shows_answer: boolean;
  is_played_on: boolean;
};

type ReadFile = {
  op: "open-file" | "restore";
  value: string;
  size: number;
};

type RecordTopic = {
  name: "record";
  is_clearing?: boolean;
};

type RelayReport = {
  state: "connecting" | "sending" | "delivered" | "unreachable" | "clock" | "busy" | "refused";
  message: string;
  sealed: string;
};

type RemoveGame = {
  op: "remove" | "put-back";
  id: string;
};

type RemoveResult = {
  op: "remove-result";
  id: string;
};

type RemoveSeat = {
  op: "remove-seat";
  card: string;
  seat: number;
};

type Replay = {
  op: "replay";
  value: string;
};

type ReplayState = {
  name: "replay";
  moves: number;
};

type Reply = {
  update: Update;
  checkpoint?: Checkpoint;
  mail?: Mail;
};

type Resume = {
  op: "resume";
  id: string;
};

type RetryState = {
  name: "retry";
  real_id: string;
  real_points: Array<number>;
};

type ReviewTopic = {
  name: "review";
  seat?: number;
  round?: number;
  choice?: number;
};

type Rewind = {
  op: "go-back" | "retry";
  id: string;
  moves: number;
};

type Run = string | Marked | Timestamp | Slot;

type SavedTopic = {
  name: "saved";
  card?: string;
  rows?: number;
  restored?: number;
};

type Say = {
  do: "say";
  text: string;
};

type ScreenElement = {
  tag: string;
  attributes: Record<string, string | Run[] | number | boolean>;
  children?: Array<ScreenNode>;
  layers?: Array<Layer>;
  qr_code?: string;
  action?: Action;
  on_enter?: Action;
  value?: string;
  when?: Values;
};

type ScreenNode = ScreenElement | Run[];

type Sealed = {
  table: string;
  text: string;
};

type SeamRequest = {
  command: Command;
  facts: Facts;
  news: News;
  position?: string;
  dialog?: Topic;
  resume?: SessionState;
  earlier?: unknown;
};

type SeatCommand = {
  op: "stand-in" | "come-back" | "take-seat" | "decline-seat";
  seat: number;
};

type SeatPart = {
  seat: number;
  part: "chicken" | "player";
};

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
  unreadable: Run[];
};

type SessionState = {
  table: TableState | null;
  removed: Array<StoredGame>;
};

type SetPreference = {
  op: "set";
  name: string;
  value: string;
};

type Setting = {
  value: unknown;
  time: number;
};

type SetupTopic = {
  name: "setup";
  card: string;
  choosing?: SeatPart;
  focus?: SeatPart;
};

type SharingTopic = {
  name: "link" | "file" | "embed";
  subject?: "position" | "puzzle" | "deal" | "new";
  moves?: number;
};

type Show = {
  op: "show";
  topic: Topic;
};

type Slot = {
  slot: string;
};

type Sound = string;

type Stage = {
  bounds: Box;
  offers: Array<Offer>;
  other_bounds?: Array<Box>;
  focus?: Box;
  movable?: boolean;
  hand?: Array<Piece>;
  strip?: Array<Piece>;
  cues?: Array<Cue>;
  announcement?: string;
  request?: string;
  speech?: string;
  fanfare?: string;
  needs_late_art?: boolean;
};

type StoredGame = {
  save: string;
  deal: string;
  options: Values;
  moves: number;
  over: boolean;
  day: string;
  id: string;
  card: string;
  time: number;
  address: string;
  embedded: boolean;
  frame: string;
  place: string;
  link: string;
  guest: boolean;
  untouched: boolean;
  problem: boolean;
  undoable: number;
  hinted_at: number;
  form_state: Record<string, string>;
  rack: Array<string>;
  rack_of: string;
  together: Membership | null;
};

type StoredMenu = {
  day: string;
  on_that_day: Values;
  on_other_days: Values;
};

type StoredScene = {
  opens_by: Array<Opening>;
  build: string;
  language: string;
  frame: string;
  table: TableUpdate;
};

type Submit = {
  do: "submit";
  field: string;
  command: OpenText;
};

type TableState = {
  name: string;
  game: StoredGame;
  mode: AskingState | PlayState | PadState | PuzzleState | ReplayState | RetryState;
  lifted: number | null;
  unshown: number;
  is_new: boolean;
  notices: Array<PlainNotice | GoneFurther | OfferedRules>;
  bookmark: Bookmark;
};

type TableTopic = {
  name: "more" | "lessons" | "rules" | "scores" | "log" | "daily";
};

type TableUpdate = {
  cause: "opening" | "move" | "redraw";
  screen: ScreenElement;
  bar_tools: Array<ScreenElement>;
  stage: Stage;
  pieces: Array<Piece | string>;
  turn: "your-move" | "busy" | "waiting" | "over";
  moves: number;
  position: string;
  pause: "brief" | "short" | "look" | "long";
  window_title: string;
  may_export: boolean;
  holds_back: boolean;
  thinker: string;
};

type Templates = {
  loading: ScreenElement;
  failure: ScreenElement;
  poster: ScreenElement;
  menu: ScreenElement;
};

type Timestamp = {
  milliseconds: number;
};

type TogetherTopic = {
  name: "players" | "invitation" | "send-move" | "leave";
  seat?: number;
};

type Topic = PlainTopic | TableTopic | CardTopic | SetupTopic | HouseRulesTopic | ParentsTopic | SavedTopic | RecordTopic | PersonTopic | ReviewTopic | SharingTopic | TogetherTopic;

type Update = {
  menu?: Values;
  leads_to_menu?: boolean;
  table?: TableUpdate;
  bookmark?: Bookmark;
  dialog?: Dialog;
  toast?: Run[];
  hint?: string;
  ending?: Ending;
  sound?: string;
  is_worth_keeping?: boolean;
  address?: string;
  refusal?: string;
  damaged_game?: string;
};

type UseRules = {
  op: "choose-rules" | "keep-rules" | "forget-rules";
  card: string;
  value: string;
};

type Values = Record<string, number | string | boolean>;

type Visit = {
  op: "visit";
  picture_set: string;
};

type Writes = {
  games: Record<string, StoredGame | null>;
  settings: Record<string, Setting | null>;
  results: Record<string, GameResult | null>;
  screens: Record<string, StoredScene | StoredMenu | null>;
};
