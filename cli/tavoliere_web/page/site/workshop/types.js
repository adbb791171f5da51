// What the workshop's Python sends.

/**
 * @typedef {{extends: string[], id?: string, title?: Title, description?: Title,
 *   options?: Record<string, string>, written?: object}} VariantDraft
 * @typedef {string | Record<string, string>} Title A text, or one for each language.
 * @typedef {import("../../protocol.js").Field & {changed: boolean, clashes: boolean}} Field
 * @typedef {{option: string, label: string, symbol: string, taps: number,
 *   rule: string}} Tool
 * @typedef {{kind: "sheet", draft: VariantDraft, parent: string, parents: Record<string, string>,
 *   rules: import("../../protocol.js").Entry[], fields: Field[], tools: Tool[], plan: string,
 *   title: string, description: string, written: Written,
 *   ideas: {name: string, title: string, description: string}[],
 *   idle: string[], counts: number[], bots: string[], news: string,
 *   things: Record<string, string>,
 *   dials: {key: string, label: string, least: number, most: number}[],
 *   clash: {title: string, cause: string} | null,
 *   file: {name: string, text: string, link: string | null} | null}} Sheet
 * @typedef {{kind: "verdict", games: number, of: number, headline: string, findings: string[],
 *   basis: string, draft?: VariantDraft,
 *   columns: string[], figures: {title: string, values: string[], is_clear: boolean}[]}} Verdict
 */

/**
 * The variant's own rules: items, whose lines are text and blanks.
 * @typedef {{key: string, kind: "choice" | "menu" | "number" | "text" | "tick" | "button" | "board",
 *   label: string, value: string, face: string, choices: [string, string][], least: number,
 *   most: number, is_idle: boolean}} Blank
 * @typedef {{name: string, style: "sentence" | "field" | "tools" | "heading" | "remark",
 *   pieces: (string | Blank)[]}} Line
 * @typedef {{key: string, tag: string, title: string, sentence: string, problem: string,
 *   is_open: boolean, lines: Line[], children: Item[], closing_lines: Line[]}} Item
 * @typedef {Item & {opened: string, inherited: {title: string, sentence: string}[]}} Written
 */

/**
 * What the parts of the page need of it.
 * @typedef {object} Bench
 * @property {(message: object) => void} request
 * @property {() => void} render
 * @property {(action: (sheet: Sheet) => unknown) => void} whenSound
 * @property {(tool: string) => void} goToBoard
 */

export {};
