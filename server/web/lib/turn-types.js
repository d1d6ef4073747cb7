// The shapes that the console reads of the war between battles.
/** @import { FieldChange, Input, Json, Result, Throw } from './types.js' */

/** @typedef {{id: string, name: string, changes: FieldChange[]}} Altered */
/**
 * @typedef {object} Effects
 * @property {Altered[]} nations
 * @property {(Altered & {nation: string, raised: boolean})[]} units
 * @property {{id: string, name: string, nation: string, from: string | null}[]} technologies
 */

/**
 * @typedef {object} Filing What a request and a nation's action have in common.
 * @property {number} id
 * @property {string} status
 * @property {Effects | null} effects
 * @property {{detail: string} | null} blocked
 * @property {string | null} note
 * @property {string} filed_by
 * @property {string} filed_at
 * @property {number} filed_entry
 * @property {number | null} entry
 * @property {string | null} ended_by
 * @property {string | null} ended_at
 * @property {string | null} reason
 * @property {string[]} verbs
 */
/** @typedef {Filing & {nations: string[], summary: string}} UpkeepRequest */
/**
 * @typedef {object} ActionTerms
 * @property {string} nation
 * @property {string} action
 * @property {string[]} attackers
 * @property {Json} situation
 * @property {number} repeat
 * @property {boolean} by_chance
 * @property {Input} [input]
 * @property {Result} [result]
 * @property {any} [workings]
 */
/** @typedef {Filing & ActionTerms} NationAction */

/**
 * @typedef {object} TurnResult
 * @property {string} nation
 * @property {string} name
 * @property {string} outcome
 * @property {string} summary
 * @property {string[]} explanation
 * @property {Throw[]} throws
 */
/**
 * @typedef {object} Turn
 * @property {number} number
 * @property {string} status
 * @property {string | null} deadline
 * @property {string} begun_at
 * @property {string[]} ready
 * @property {string[]} not_ready
 * @property {number | null} entry
 * @property {string | null} ended_by
 * @property {string | null} ended_at
 * @property {string | null} note
 * @property {TurnResult[]} [results]
 * @property {Effects} [effects]
 * @property {string} [seed] If its end threw dice.
 * @property {string[]} verbs
 */
/**
 * @typedef {object} TurnPreview
 * @property {boolean} by_chance
 * @property {TurnResult[]} results
 * @property {Effects} effects
 * @property {{detail: string} | null} blocked
 */
/** @typedef {{turn: number, nations: Record<string, Json>}} TurnStats */

export {};
