// The shapes that the console reads from the API, and those that its parts share.

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | Branch} Child */
/** @typedef {{[index: number]: Child, length: number}} Branch */
/** @typedef {Record<string, any>} Json An object whose shape a rule system or an entry's type decides. */

/**
 * @typedef {object} Page One visit to an address.
 * @property {Record<string, string>} params
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal Aborted when the reader leaves.
 * @property {() => Promise<void>} refresh
 */

/**
 * @typedef {object} War A campaign, with what most of its views need.
 * @property {Campaign} campaign
 * @property {Rules} rules
 * @property {string} path In the API.
 * @property {string} href In the console.
 * @property {(id: string) => Promise<Unit>} unit As it stood when first asked for.
 */

/**
 * @typedef {object} Field A part of a form.
 * @property {HTMLElement} node
 * @property {() => any} read Gives undefined if it is blank.
 * @property {(path: string[]) => HTMLElement | null} locate Finds where an error about that part of its value belongs.
 */

/** @typedef {{value: string, label: string}} Option */
/** @typedef {{id: string, name?: string}} Named */
/** @typedef {{min: number, max: number}} Range */

/**
 * @typedef {{type?: string | string[], title?: string, description?: string, default?: any, enum?: any[], anyOf?: Schema[],
 *   minimum?: number, maximum?: number, maxItems?: number, uniqueItems?: boolean, items?: Schema, required?: string[],
 *   properties?: Record<string, Schema>, additionalProperties?: Schema | boolean, propertyNames?: Schema,
 *   'x-unit-ids'?: boolean, 'x-changing'?: boolean, 'x-titles'?: Record<string, string>}} Schema
 */

/** @typedef {{id: string, title: string, description: string, attackers: Range, defenders: Range, outcomes: string[], situation: Schema}} Action */
/** @typedef {{id: string, title: string, description: string, credit: string, stats: Schema, actions: Action[], tables: Json, tables_schema: Schema}} System */
/** @typedef {System & {rules: Json, entry: number, reason: string | null, revision: string}} Rules */

/** @typedef {{user: string, owner: boolean, director: boolean, nations: string[]}} Member */
/**
 * @typedef {{id: string, name: string, system: string, visibility: string, upkeep: string, public_key: string, rules_entry: number,
 *   head: string, entries: number, created_at: string, updated_at: string, me: Member | null, revision: string}} Campaign
 */
/**
 * @typedef {{id: string, name: string, players: string[], science: number, science_adjustment: number, strength: number,
 *   science_steps: {label: string, value: number}[], modifiers: Record<string, number>, at_war: boolean, verbs: string[],
 *   revision: string}} Nation
 */
/** @typedef {{id: string, name: string, military: boolean, grants: Json, revision: string}} Technology */
/** @typedef {{technology: string, name: string, from: string | null, origin: string, science: number, military: boolean}} Holding */
/**
 * @typedef {{id: string, name: string, nation: string, technology: string | null, science: number, stats: Json, strength: number,
 *   retired: boolean, held_by: {battle: number, attack: number} | null, revision: string}} Unit
 */

/** @typedef {Pick<Nation, "name" | "players" | "science" | "strength" | "modifiers"> & {nation: string, side: number}} Combatant */
/**
 * @typedef {{id: number, title: string, status: string, director: string | null, requested_by: string, requested_at: string,
 *   thread_url: string | null, sealed: boolean, round: number, attack_count: number, unrolled_count: number, next_commitment: string | null,
 *   opening_strength: number[] | null, sides: string[][], roster: Combatant[], verbs: string[], revision: string}} Battle
 */
/** @typedef {{id: number, strength: number[]}} Round */

/** @typedef {{label: string, sides: number, faces: number[], unit?: string}} Throw */
/** @typedef {{label: string, value: number, feeds: string, how: string, per?: number, rounding?: string}} Step */
/** @typedef {{outcome: string, summary: string, throws: Throw[], steps: Step[], values: Record<string, number>}} Exchange */
/** @typedef {{exchanges: Exchange[], after: Record<string, Json>}} Result */
/** @typedef {Named & {stats: Json, science?: number}} Fighter */
/** @typedef {{action: string, attackers?: Fighter[], defenders?: Fighter[], situation?: Json, repeat?: number}} Input */
/** @typedef {{value: number | string | boolean, p: number}} Chance */
/** @typedef {Record<string, Chance[]>} Spreads By the name of a stat or a value. */
/** @typedef {{method: string, samples?: number, margin?: number, outcomes: Record<string, number>, values?: Spreads, after: Record<string, Spreads>}} Odds */

/**
 * @typedef {object} Attack
 * @property {number} id
 * @property {number} battle
 * @property {number} round
 * @property {string} status
 * @property {string} action
 * @property {string[]} attackers
 * @property {string[]} defenders
 * @property {Json} situation
 * @property {number} repeat
 * @property {string} filed_by
 * @property {string} filed_at
 * @property {string | null} note
 * @property {number | null} note_entry
 * @property {string | null} post_url
 * @property {{by: string, situation: Json | null, note: string | null, note_entry: number | null}[]} answers
 * @property {{side: string, by: string, hash: string, secret: string | null}[]} seals
 * @property {{by: string, text: string | null}[]} rulings
 * @property {{by: string, reason: string | null, amended_from: {situation: Json, repeat: number} | null}} [approval]
 * @property {Input} [input]
 * @property {Result} [result]
 * @property {string} [assurance]
 * @property {number} [entry]
 * @property {string} [ended_by]
 * @property {string | null} [reason]
 * @property {string[]} [withheld]
 * @property {string[]} verbs
 * @property {string} revision
 */

/** @typedef {{v: number, campaign: string, seq: number, prev: string, time: string, actor: string, type: string, data: Json, text?: string}} Entry */
/** @typedef {{entry: Entry, sig: string, text?: {salt: string, body: string}}} Line */
/** @typedef {{sides: number, thrown: number, faces: number[], verdict: string, sentence: string}} Tally */

export {};
