// The JSON that Python sends to the page. Every module can name these types without importing them.

/** A plain string, or one text for each interface language. `say` in words.js picks the one to show. */
type Message = string | string[];

/** The state of the room, as `Room.describe` gives it. Which keys it has depends on the stage. */
interface Room {
  stage: "choosing" | "preparing" | "playing";
  table: number;
  time: number;
  interface: string | null;
  language?: string;
  checking?: boolean;
  download?: { question?: Message; progress?: Progress } | null;
  /** On a site: the table that was last planned needs the phone's own voice. */
  uses_own_voice?: boolean;
  view?: View;
  /** The record's id for the game that has just ended. */
  past_game?: string | null;
  own?: OwnView;
  sheet?: Sheet | null;
}

interface ChoosingRoom extends Room {
  audible: boolean;
  volume: number;
  trouble: Message | null;
}

interface PreparingRoom extends Room {
  title: string;
  progress: Progress | null;
}

interface PlayingRoom extends Room {
  view: View;
  roles: Role[];
  /** Roles that a screen may show as its card, though the deck has none. */
  other_roles: Role[];
  notes: Message[];
  /** The first round of these players, at whose start the notes are shown. */
  first_round: number;
  /** A symbol in art/scenes.svg. */
  scene: string;
  /** Those of the pictures that the view names which art/roles.svg has. */
  pictures: string[];
  can_look_back: boolean;
}

type Progress = { what: Message; done: number; total: number };

/** What every screen may show of a game. core/host/view.py explains each key. */
interface View {
  state: string;
  turn: string;
  commands: string[];
  needs_confirming: string[];
  language: string;
  title: string;
  players: number;
  round: number;
  phases: string[];
  phase: number | null;
  line: string;
  count: number | null;
  clock: number | null;
  eyes_closed: boolean;
  volume: number;
  audible: boolean;
  alerts: Message[];
  standings: Standing[];
  target: number | null;
  corrections: Correction[];
  outcome: string[];
  question: ScriptQuestion | null;
  facts: Fact[];
  seats: Seat[];
  private_turn: number;
  screen: number | null;
  voted: number[];
  story: string[];
  gathering: boolean;
  clock_is_open: boolean;
  display: Display;
  people: Person[];
  vote: Vote | null;
  may_leave: number[];
  went_home: number[];
}

/** What the script's `display` comes to now. core/round/display.py makes it. */
interface Display {
  counter: string;
  notes: { text: string; colour: string }[];
  tracks: TrackView[];
  seats: BoardSeat[];
  speaker: number | null;
  next_speaker: number | null;
  ending: Ending | null;
}

type TrackView = { label: string; spaces: Space[] };
type Space = { text: string; current: boolean; filled: boolean; art: string; result: string };
type BoardSeat = { number: number; name: string; out: boolean; badges: { label: string; art: string }[] };
type Ending = { title: string; colour: string; roles: string[]; seats: number[] };
type Vote = { title: string; rows: VoteRow[]; abstained: number[]; casting: number; verdict: string };
type Chapter = { title: string; happenings: { line: string; vote: Vote | null }[] };
type VoteRow = { id: string; label: string; total: string; halves: number; voters: number[]; leads: boolean };

/** The secrets that one screen has been told. */
interface OwnView {
  seats: number[];
  viewer: number | null;
  can_look: number[];
  card: string | null;
  lines: string[];
  question: ScriptQuestion | null;
  ballots: { seat: number; choice: string }[];
  marked: number[];
  kept: string[];
  card_is_hidden: boolean;
  all_cards: string[];
  code: string;
}

type Seat = { number: number; label: string; taken: boolean; card: string | null; away: boolean };
type Fact = { label: string; value: string; shares: [player: string, value: string][]; drawn: boolean };
type Role = { id: string; name: Message; about: Message; side: string; art: string; count: number };
type Person = { number: number; name: string; who: Message; is_here: boolean };
type Standing = {
  who: Message;
  total: number;
  winner: boolean;
  card: string;
  points: number;
  why: Message;
  has_left: boolean;
};
type Correction = {
  round: number;
  label: Message;
  question: string;
  prompt: ScriptQuestion | null;
  picks: number[];
};

type QuestionOption = { id: string; label: Message; art?: string[]; ends?: boolean };

interface Question {
  id: string;
  kind: "choice" | "yes-no" | "number" | "seat" | "seats" | "card" | "place";
  text: Message;
  options: QuestionOption[];
}

interface ScriptQuestion extends Question {
  least: number;
  most: number;
  barred: QuestionOption[];
  voters: number[];
  owner: number;
  volunteers: boolean;
  secret: boolean;
  interrupts: boolean;
}

interface SheetQuestion extends Question {
  label: Message;
  seat: number | null;
  card: string | null;
  answer: string | null;
}

interface Sheet {
  revision: string;
  places: QuestionOption[];
  questions: SheetQuestion[];
  scores: { card: string; points: number; reason: Message }[];
  out: string[];
}

/** What the chooser offers. */
interface Offers {
  owner: boolean;
  games: Game[];
  unusable: { name: string; game: string | null; why: Message }[];
  rule_order: string[];
  voices: string[];
  evenings: SavedEvening[];
  damaged: Message[];
  damaged_evenings: (string | null)[];
  settings_warnings: Message[];
}

interface Game {
  name: string;
  title: Message;
  about: Message;
  art: string;
  /** It is played with cards that the narrator cannot deal. */
  needs_box: boolean;
  players: string;
  range: number[];
  usual: string[];
  rules: HouseRule[];
  decks: Decks;
  roles: Role[];
  unusable: { name: string; why: Message }[];
}

/** For each number of players, the copies of each role. */
type Decks = Record<string, Record<string, number>>;

interface HouseRule {
  name: string;
  title: Message;
  about: Message | null;
  /** It only sets the deck, and perhaps the players. */
  board: boolean;
  /** The default decks that it gives, and the roles that it adds. */
  decks: Decks;
  roles: Role[];
}

interface SavedEvening {
  evening: string;
  saved: number | null;
  title: Message;
  scoring: boolean;
  rounds: number;
  names: string[];
  totals: number[];
}

/** A table that can be started. */
type Choice = { players: number; roles: string[]; names: string[]; settings: object; voice: string | null };

/** The table that a wish comes to, and how it differs from that wish. core/app/form.py makes it. */
interface Plan {
  choice: Choice;
  counts: number[];
  cards: number;
  usual: string[];
  roles: RoleField[];
  sides: { id: string; name: Message; colour: string }[];
  settings: SettingField[];
  can_score: boolean;
  can_name: boolean;
  can_record: boolean;
  can_teach: boolean;
  lists: string[];
  changes: { players: Message[]; roles: Message[]; language: Message[]; rules: Record<string, Overruled[]> };
  night?: number;
  length?: number | null;
  cautions?: Message[];
  voice?: VoiceCoverage | null;
}

type RoleField = Role & { copies: number[]; required: boolean; fills: boolean; only_at: string | null };
type Overruled = { setting: string; meant: string; words: Message };

/** How much of a table a recorded voice has. */
interface VoiceCoverage {
  voice: string;
  lines: number;
  missing: number;
  unused: number;
  required: number;
  has_night: boolean;
  /** Another spoken language in which it has more, or "". */
  language: string;
}

interface SettingField {
  name: string;
  kind: "switch" | "choice" | "number" | "seconds";
  label: Message;
  /** It is shown before the fold. */
  main: boolean;
  default: string;
  /** What Python made of the typed text, or null if it could not read that. */
  value: string | null;
  range: number[];
  may_be_open?: boolean;
  choices: QuestionOption[];
}

/** One step in the editor's list. */
interface StepRow {
  name: string;
  kind: string;
  phase: Message;
  dark: boolean;
  removed: boolean;
  changed: boolean;
  unvoiced?: boolean;
  notes: Message[];
  actions: string[];
  words: string;
  blanks: string[];
  seconds?: string;
  may_be_open?: boolean;
  timing?: Message;
  shared?: number;
}

type ScriptProblem = { line: number; column: number; warning: boolean; words: Message };
type SavedScript = { file: string; rule: string; game: string | null; replaces: string[]; timings: string[] };

/** One line that a recorded voice can say. */
interface VoiceLine {
  line: { language: string; counted: boolean };
  text: string;
  within: string;
  part: "required" | "night" | "day" | "seldom" | "keyboard";
  /** It is heard in the night, even if its part is "required". */
  in_night: boolean;
  seconds: number;
  recorded: boolean;
  playable: boolean;
  was: string | null;
}

/** A take in the night, and the second at which it starts. */
type HeardTake = { key: string; text: string; start: number };

/** The table that a `.narrator` file was saved from. What is null was not saved. */
interface SharedTable {
  game: string;
  players: number | null;
  language: string | null;
  rules: string[];
  roles: string[] | null;
  settings: Record<string, string>;
  teach: boolean;
  score: boolean;
  voice: string | null;
}

type Track = {
  track: string;
  title: string;
  ready: boolean;
  whole: boolean;
  notices: Message[];
  progress: Progress | null;
};

/** A character of a name that has several sounds. A sound's `name` is the name with that sound picked. */
interface NameCharacter {
  character: string;
  sounds: { zhuyin: string; pinyin: string; like: string; chosen: boolean; name: string }[];
}

/** The remembered names, as core/app/roster.py gives them. `tables` changes whenever `latest` is replaced. */
interface Roster {
  names: { name: string; reading: string }[];
  latest: string[];
  tables: number;
  added: string[];
  warning: Message | null;
}

interface PastGame {
  id: string;
  title: Message;
  /** In seconds since 1970. */
  ended: number;
  outcome: Message | null;
  seats: { name: Message; roles: Message[]; won: boolean | null; points: number | null }[];
  lacks_cards: boolean;
}

/** Text in pieces. A number stands for the player in that seat. */
type Phrase = (string | number)[];

interface RecapPlayer {
  label: string;
  card: string;
  role: string;
  art: string | null;
  colour: string;
  won: boolean;
  fate: string;
  points: number | null;
  about: string;
}

/** A text, or an element's tag, attributes and children. */
type Markup = string | [string, Record<string, string>, Markup[]];

interface RecapEntry {
  text: Phrase;
  art: string | null;
  detail: Phrase;
  votes: { label: Phrase; total: string; voters: number[] }[];
}

type RecapCard = { id: string; name: string; art?: string; side: string; copies: number; wins: boolean };

interface Recap {
  id: string;
  title: string;
  ended: number;
  outcome: string;
  colour: string;
  players: RecapPlayer[];
  sections: { title: Phrase; dark: boolean; entries: RecapEntry[] }[];
  sheet: Markup[];
  /** The cards that the owner may fill in. */
  deck: RecapCard[];
  warning: string;
}

/** `unknown` counts the games in which the narrator was not told who won. */
type WinCounts = { games: number; wins: number; unknown: number };
type PlayerTotals = WinCounts & { name: string; shares: (WinCounts & { label: Message })[] };

/** What each route answers with, besides `done`. */
interface Replies {
  games: Offers;
  plan: Plan;
  "look-back": { chapters: Chapter[] | null };
  swap: { roles: string[]; notice: Message | null };
  roster: Roster;
  "roster-add": Roster;
  "roster-reading": Roster;
  "roster-forget": Roster;
  "players-plan": { deck: Message | null };
  "name-readings": { characters: NameCharacter[] };
  scripts: { files: import("./screens/editor/stored-drafts.js").ScriptFile[] };
  "script-open": { text: string; version: string };
  "script-show": { text: string; rows: StepRow[]; warning?: Message; suggestion?: string };
  "script-check": { problems: ScriptProblem[] };
  "script-save": SavedScript & { changed_elsewhere?: boolean };
  "script-delete": { rule: string };
  "words-open": { text: string; version: string; example: string };
  "words-save": { rule: string; count: number };
  "voice-lines": { voice: string; lines: VoiceLine[] };
  "voice-night": { takes: HeardTake[]; sounds: Record<string, string> };
  "take-trim": { sound: string };
  "take-hear": { sound: string };
  "bundle-save": { file: string; name: string; scripts: string[]; voice: string | null };
  "bundle-open": { news: Message[]; scripts: string[]; voice: string | null; table: SharedTable | null };
  history: { count: number; games: PastGame[]; players: PlayerTotals[]; warning: Message | null };
  "history-recap": Recap & { owner: boolean };
  "history-html": { html: string };
  "history-save": { file: string; name: string };
  "history-open": { news: Message };
  tracks: Track;
  [track: `tracks/${string}`]: Track;
}

/** A reply with a `fault` may lack all its other keys. Its `status` is 0 if nothing answered. */
type Outcome = { done?: boolean; late?: boolean; fault?: Message; status?: number };
type Reply<Route> = Outcome & (Route extends keyof Replies ? Replies[Route] : unknown);

/** Anything that can be drawn: an element, text, a list of these, or nothing. */
type Content = import("preact").ComponentChildren;
