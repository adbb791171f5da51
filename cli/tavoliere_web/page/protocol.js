// What Python sends. `table/frames.py`, `table/panels.py` and `server/desk.py` make it.

/**
 * A way to reach a table: a WebSocket, or Python in a Web Worker.
 * @typedef {object} Link
 * @property {(listener: Listener) => void} open
 * @property {(message: object) => void} send
 */

/**
 * @typedef {object} Listener
 * @property {() => void} connected The other end is new, and knows nothing of this page.
 * @property {(message: Message) => void} receive
 * @property {(reason: string) => void} lost
 */

/**
 * A picture in `svg` is a number, which a frame's `art` has given.
 * @typedef {{name: string, svg: number | null, caption: string, text: string, spot: string | null,
 *   key: string, pieces: Piece[], marked: boolean, picked: boolean, icons: number[]}} Piece
 * @typedef {{title: string, pieces: Piece[], spot: string | null, svg: number | null, text: string,
 *   marked: boolean, snug: boolean, in_play: boolean,
 *   arrangement: "loose" | "column" | "stack" | "pairs" | "tiles"}} Tray
 * @typedef {{name: string, title: string, facts: string[], svg: string, description: string,
 *   rows: Tray[][], seat: number | null, badge: number | null, ground: "paper" | "stars"}} Panel
 * @typedef {{label: string, note: string, final: boolean, spot: string | null}} Offer
 * @typedef {{text: string, rule: string | null, new: boolean}} Line
 * @typedef {{heading: string, lines: Line[]}} Chapter
 * @typedef {{name: string, colour: string, score: number | null, to_move: boolean, away: boolean,
 *   stand_in: string | null}} Player
 * @typedef {{number: number, purpose: string, text: string,
 *   role: "asked" | "agreed" | "told"}} Proposal
 */

/**
 * All that a table shows. Of the optional keys, a replay has only its own and `proposal`.
 * @typedef {object} Frame
 * @property {"table"} kind
 * @property {"choosing" | "waiting" | "over"} state
 * @property {string} language
 * @property {string} game
 * @property {string} heading
 * @property {number | null} seat Whose view this is.
 * @property {number} revision
 * @property {number} batch It changes when there is news to act out.
 * @property {Player[]} players
 * @property {Panel[]} panels
 * @property {Record<string, Piece>} [signs] Sent once in each language.
 * @property {Record<string, string>} art
 * @property {Chapter[]} log
 * @property {boolean} aids
 * @property {boolean} allows_aids
 * @property {Record<string, string>} mutable
 * @property {string[]} muted Those of the `mutable` questions that are turned off.
 * @property {number[]} own The seats that this device plays.
 * @property {string[]} lit The offers' spots that are on the table.
 * @property {Panel | null} announcement
 * @property {Panel[]} acts The news of this `batch`, as cards to play in order.
 * @property {boolean} [can_delegate] May the looker leave their seat to a bot?
 * @property {boolean} [is_awaited] In a replay: does the game wait for the looker?
 * @property {string} [question]
 * @property {string | null} [rule]
 * @property {number | null} [asked] Whose move, roll or draw the question is about.
 * @property {string} [others] Who else is being waited for.
 * @property {string | null} [routine] The question's name, if it could be turned off.
 * @property {string | null} [luck] How to type a referee's roll or draw.
 * @property {string} [question_id] It outlasts the server, so a draft is kept under it.
 * @property {number[]} [path]
 * @property {Offer[]} [offers]
 * @property {string[]} [held]
 * @property {string[]} [trail] Where a piece that is moved step by step has been.
 * @property {number[]} [shortlist]
 * @property {number | null} [highlighted]
 * @property {Offer | null} [hint]
 * @property {string} [explanation]
 * @property {Line | null} [objection] Why no offer has the spot that was tapped.
 * @property {Line[]} [headlines]
 * @property {Proposal | null} [proposal]
 * @property {string | null} [persona]
 * @property {string | null} [invitation]
 * @property {string} [trouble]
 * @property {number} [curtain] The seat that must be given the device.
 * @property {boolean} [concealed] The looker's secrets are hidden until they ask.
 * @property {Scores} [scores]
 * @property {{moment: number, last: number, rounds: number[]}} [replay]
 */

/**
 * @typedef {{kind: "scores", names: string[], rows: {label: string, values: (number | null)[],
 *   rule: string | null, is_total: boolean}[]}} Scores
 * @typedef {{kind: "rules", html: string, rules: {number: string, title: string,
 *   section: string}[]}} Rules
 * @typedef {Scores | Rules | {kind: "rule", number: string, title: string, html: string}
 *   | {kind: "log", log: Chapter[]} | {kind: "warning", text: string}} Sheet
 * @typedef {{kind: "refusal", text: string, rule: string | null}} Refusal
 */

/**
 * @typedef {{id: string, title: string, description: string, family?: string}} Entry
 * @typedef {{kind: "games", games: Entry[], bots: string[]}} Games
 * @typedef {{name: string, label: string, help: string, rare: boolean, value: string,
 *   choices: Record<string, string>, numeric: boolean}} Field
 * @typedef {{kind: "form", rules: Entry[], options: Field[], counts: number[],
 *   problem: string}} Fields
 * @typedef {{link_role: string, link: string, code: string, devices: number}} RoomLink
 * @typedef {{name: string, to_move: boolean, stand_in: string | null} & Partial<RoomLink>} Place
 * @typedef {{id: string, game: string, heading: string, trouble: string, seats: Place[],
 *   watch: RoomLink, shared: RoomLink}} Room
 * @typedef {{key: string, label: string, table: string, stamp: string}} Save
 * @typedef {{kind: "desk", language: string, private: boolean, bots: string[], tables: Room[],
 *   saves: Save[], addresses: {ip: string, adapter: string}[], address: string | null}} DeskFrame
 * @typedef {{kind: "opened", table: string, token: string | null}} Opened
 */

/**
 * Each message from a page is answered by any reply, any frame, and then `done`.
 * @typedef {Frame | Sheet | Refusal | Games | Fields | DeskFrame | Opened
 *   | {kind: "done", id: number | null}
 *   | {kind: "farewell", text: string, retry: boolean, may_reopen: boolean}} Message
 */

export {};
