// What the workshop's Python sends.

/**
 * @typedef {{extends: string[], id?: string, title?: string, description?: string,
 *   options?: Record<string, string>}} VariantDraft
 * @typedef {import("../../protocol.js").Field & {changed: boolean, clashes: boolean}} Field
 * @typedef {{option: string, label: string, symbol: string, taps: number,
 *   rule: string}} Tool
 * @typedef {{kind: "sheet", draft: VariantDraft, parent: string, parents: Record<string, string>,
 *   rules: import("../../protocol.js").Entry[], fields: Field[], tools: Tool[], plan: string,
 *   idle: string[], counts: number[], bots: string[], news: string,
 *   clash: {title: string, cause: string} | null,
 *   file: {name: string, text: string, link: string} | null}} Sheet
 * @typedef {{kind: "verdict", games: number, headline: string, findings: string[], basis: string,
 *   columns: string[], figures: {title: string, values: string[], is_clear: boolean}[]}} Verdict
 */

/**
 * What the parts of the page need of it.
 * @typedef {object} Bench
 * @property {(message: object) => void} request
 * @property {() => void} render
 * @property {(action: (sheet: Sheet) => unknown) => void} whenSound
 */

export {};
