// What a campaign's ruleset gives it.

/** The `system` of a campaign whose ruleset is based on none that is built in. */
export const CUSTOM_SYSTEM = "custom";
