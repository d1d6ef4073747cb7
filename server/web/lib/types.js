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
 * @property {() => Mark[]} [check] Gives the faults that need no server to find.
 * @property {() => any} [changes] What the user has changed, as JSON for a draft; undefined if nothing.
 * @property {(changes: any) => void} [restore] Shows the field as it began, with those changes.
 */

/** @typedef {{place: HTMLElement, detail: Child}} Mark A fault, and where it is shown. */

/** @typedef {{value: string, label: string}} Option */
/** @typedef {{id: string, name?: string}} Named */
/** @typedef {{min: number, max: number}} Range */

/**
 * @typedef {{type?: string | string[], title?: string, description?: string, default?: any, enum?:
 *   any[], anyOf?: Schema[], minimum?: number, maximum?: number, minItems?: number, maxItems?:
 *   number, maxLength?: number, pattern?: string, 'x-expected'?: string, uniqueItems?: boolean,
 *   items?: Schema, required?: string[], properties?: Record<string, Schema>,
 *   additionalProperties?: Schema | boolean, propertyNames?: Schema, 'x-unit-ids'?: boolean,
 *   'x-changing'?: boolean, 'x-plus-helps'?: string,
 *   'x-titles'?: Record<string, string>, examples?: any[]}} Schema
 */

/**
 * @typedef {object} Action
 * @property {string} id
 * @property {string} title
 * @property {string} description
 * @property {Range} attackers
 * @property {Range} defenders
 * @property {string[]} outcomes
 * @property {Schema} situation
 */
/**
 * @typedef {object} System
 * @property {string} id
 * @property {string} title
 * @property {string} description
 * @property {string} credit
 * @property {Schema} stats
 * @property {Action[]} actions
 * @property {Json} tables
 * @property {Schema} tables_schema
 * @property {string} [ruleset] Its text, if it has one; and then also the rest.
 * @property {Schema} [nation_stats]
 * @property {string[]} [blocks]
 * @property {RulesetTable[]} [ruleset_tables]
 */
/** @typedef {{name: string, headings: string[], rows: string[][]}} RulesetTable */
/** @typedef {{line: number, column: number, detail: string}} Note A fault of a ruleset, or a warning. */
/**
 * @typedef {object} Template
 * @property {string} id
 * @property {string} title
 * @property {string} description
 * @property {string} system
 * @property {string} ruleset
 * @property {Json} sample
 */
/** @typedef {{field: string, before: unknown, after: unknown}} FieldChange */
/** @typedef {System & {rules: Json, entry: number, reason: string | null, revision: string}} Rules */

/** @typedef {{user: string, owner: boolean, director: boolean, nations: string[]}} Member */
/**
 * @typedef {object} Campaign
 * @property {string} id
 * @property {string} name
 * @property {string} system
 * @property {string} visibility
 * @property {string} upkeep
 * @property {boolean} [player_rolls]
 * @property {boolean} player_rolls
 * @property {string} public_key
 * @property {number} rules_entry
 * @property {string} head
 * @property {number} entries
 * @property {string} created_at
 * @property {string} updated_at
 * @property {Member | null} me
 * @property {string} revision
 */
/**
 * @typedef {object} Nation
 * @property {string} id
 * @property {string} name
 * @property {string[]} players
 * @property {number} science
 * @property {number} science_adjustment
 * @property {number} strength
 * @property {{label: string, value: number}[]} science_steps
 * @property {Record<string, number>} modifiers
 * @property {boolean} at_war
 * @property {Record<string, number>} committed By unit, the open battle that it is committed to.
 * @property {Json} stats
 * @property {string[]} rights
 * @property {string[]} verbs
 * @property {string} revision
 */
/** @typedef {{id: string, name: string, military: boolean, grants: Json, revision: string}} Technology */
/**
 * @typedef {object} Holding
 * @property {string} technology
 * @property {string} name
 * @property {string | null} from
 * @property {string} origin
 * @property {number} science
 * @property {boolean} military
 */
/**
 * @typedef {object} Unit
 * @property {string} id
 * @property {string} name
 * @property {string} nation
 * @property {string | null} technology
 * @property {number} science
 * @property {Json} stats
 * @property {number} strength
 * @property {boolean} retired
 * @property {string | null} location
 * @property {Record<string, string>} details
 * @property {{battle: number, attack: number} | null} held_by
 * @property {string} revision
 */

/**
 * @typedef {Pick<Nation, "name" | "players" | "science" | "strength" | "modifiers"> & {nation:
 *   string, side: number, move: string, units: string[] | null}} Combatant
 */
/**
 * @typedef {object} Battle
 * @property {number} id
 * @property {string} title
 * @property {string} status
 * @property {string | null} director
 * @property {string} requested_by
 * @property {string} requested_at
 * @property {string | null} thread_url
 * @property {boolean} sealed
 * @property {number} round
 * @property {number} attack_count
 * @property {number} unrolled_count
 * @property {string | null} deadline
 * @property {string | null} next_commitment
 * @property {number[] | null} opening_strength
 * @property {string[][]} sides
 * @property {Combatant[]} roster
 * @property {Pick<Combatant, "nation" | "name" | "side">[]} departed
 * @property {number | "draw" | null} winner
 * @property {string | null} note
 * @property {number | null} note_entry
 * @property {string | null} reason
 * @property {number | null} reason_entry
 * @property {string[]} verbs
 * @property {string} revision
 */
/** @typedef {{id: number, strength: number[]}} Round */

/** @typedef {{label: string, sides: number, faces: number[], unit?: string}} Throw */
/** @typedef {{label: string, value: number, feeds: string, how: string, per?: number, rounding?: string}} Step */
/**
 * @typedef {object} Exchange
 * @property {string} outcome
 * @property {string} summary
 * @property {Throw[]} throws
 * @property {Step[]} steps
 * @property {Record<string, number>} values
 */
/** @typedef {{exchanges: Exchange[], after: Record<string, Json>, nations_after?: Record<string, Json>}} Result */
/** @typedef {Named & {stats: Json, science?: number}} Fighter */
/**
 * @typedef {object} Input
 * @property {string} action
 * @property {Fighter[]} [attackers]
 * @property {Fighter[]} [defenders]
 * @property {(Named & {stats?: Json})[]} [nations]
 * @property {Json} [situation]
 * @property {number} [repeat]
 */
/** @typedef {{value: number | string | boolean, p: number}} Chance */
/** @typedef {Record<string, Chance[]>} Spreads By the name of a stat or a value. */
/**
 * @typedef {object} Odds
 * @property {string} method
 * @property {number} [samples]
 * @property {number} [margin]
 * @property {Record<string, number>} outcomes
 * @property {Spreads} [values]
 * @property {Record<string, Spreads>} after
 * @property {Record<string, Spreads>} [nations_after]
 */

/**
 * @typedef {object} Approval
 * @property {string} by
 * @property {string | null} reason
 * @property {number | null} reason_entry
 * @property {{situation: Json, repeat: number} | null} amended_from
 */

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
 * @property {number} [orders] The set that it came from, with its place there as `order`.
 * @property {number} [order]
 * @property {Warning[]} warnings
 * @property {string | null} note
 * @property {number | null} note_entry
 * @property {string | null} post_url
 * @property {{by: string, situation: Json | null, note: string | null, note_entry: number | null}[]} answers
 * @property {{side: string, by: string, hash: string, secret: string | null}[]} seals
 * @property {{by: string, text: string | null}[]} rulings
 * @property {Approval} [approval]
 * @property {{by: string, reason: string | null}} [dispute]
 * @property {{by: string, reason: string | null, verdict: string}} [verdict]
 * @property {{code: string, detail: string, battle?: number, attack?: number} | null} blocked
 * @property {string} [ended_at]
 * @property {any} [workings]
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

/** @typedef {{code: string, detail: string}} Warning */
/** @typedef {{action: string, attackers?: string[], defenders?: string[], situation?: Json, repeat?: number}} Filing */
/** @typedef {Required<Filing> & {line: number, read: string, warnings: Warning[], odds: Odds | null}} PreviewedOrder */

/**
 * @typedef {object} Secret What orders, notes and rolls share. One that was never secret has no hash.
 * @property {number} id
 * @property {string} by
 * @property {string} time
 * @property {string} status
 * @property {string} [hash]
 * @property {Json} [content] For its readers, or once it is open.
 * @property {number} [opening_entry]
 */
/**
 * @typedef {Secret & {nation: string | null, secret: boolean, note?: string | null, attacks?: Attack[],
 *   unfiled?: {order: number, detail: string}[]}} Orders
 */
/**
 * @typedef {Secret & {nation: string, text?: string | null, shared_with?: string[], verbs: string[]}}
 *   SecretNote
 */
/**
 * @typedef {Secret & {official: boolean, secret: boolean, purpose: string | null, formula?: string,
 *   nation?: string, note?: string | null, result?: Result, workings?: any, still_closed?: number,
 *   verbs: string[]}} PlainRoll
 */

/**
 * @typedef {object} Entry
 * @property {number} v
 * @property {string} campaign
 * @property {number} seq
 * @property {string} prev
 * @property {string} time
 * @property {string} actor
 * @property {string} type
 * @property {Json} data
 * @property {string} [text]
 */
/** @typedef {{entry: Entry, sig: string, text?: {salt: string, body: string}}} Line */
/** @typedef {{sides: number, thrown: number, faces: number[], verdict: string, sentence: string}} Tally */

export {};
