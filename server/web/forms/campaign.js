// The fields of a campaign's settings.
/** @import { Campaign } from '../lib/types.js' */
import { choiceField } from "./inputs.js";

/** @param {Partial<Campaign>} campaign */
export function settingFields({ visibility, upkeep }) {
  return {
    visibility: choiceField(
      "Who can read it",
      [
        { value: "public", label: "Anyone" },
        { value: "private", label: "Members only" },
      ],
      { value: visibility },
    ),
    upkeep: choiceField(
      "Who raises units and researches",
      [
        { value: "players", label: "Each nation’s players" },
        { value: "directors", label: "Directors and owners only" },
        { value: "requests", label: "Players ask, and a director approves" },
      ],
      { value: upkeep },
    ),
  };
}
