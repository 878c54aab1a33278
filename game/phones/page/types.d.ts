// The shapes in game/phones/messages.py and game/referee/prompt.py. A field that has its default may be left out.

type Choice = { id: string; label: string; why_not?: string; selected?: boolean; main?: boolean };
type Tile = { choice: string; short?: string; art?: string };
type Group = { title: string; tiles: Tile[]; folded?: boolean; secret?: boolean; page?: string };
type Card = { title: string; text?: string; choice?: string; art?: string; secret?: boolean; page?: string };
type Cell = { text: string; choice?: string; sign?: string; art?: string; tone?: string };
type Row = { title: string; cells: Cell[]; art?: string };
type Grid = { title: string; columns: string[]; rows: Row[]; kind: "list" | "boxes" | "room"; page: string };
type Reason = { text: string; because: Reason[] };
type Prompt = {
  revision: number;
  heading: string;
  text: string;
  cards: Card[];
  grids: Grid[];
  log: string[];
  seconds_left: number | null;
  choices: Choice[];
  groups: Group[];
  your_move: boolean;
  secret: boolean;
  reason: Reason | null;
  notes: string | null;
};

type Hand = { type: "hand"; game: string; name: string; portrait: number; prompt: Prompt; recap: string[] };
type Waiting = { type: "waiting"; name: string; portrait: number; text: string };
type Shown =
  | Hand
  | Waiting
  | { type: "welcome"; taken: number[] }
  | { type: "refused"; text: string; forget: boolean }
  | { type: "dark"; text: string };
type ToPhone = Shown | { type: "admitted"; token: string } | { type: "notice"; text: string };
type FromPhone =
  | { type: "hello"; code: string; token: string }
  | { type: "join"; name: string; portrait: number }
  | { type: "choose"; id: string; revision: number }
  | { type: "write"; text: string }
  | { type: "leave" };

/** What the parts of a prompt need in order to offer its choices. */
type Chooser = { find: (id: string | undefined) => Choice | undefined; choose: (id: string, tap: MouseEvent) => void };
