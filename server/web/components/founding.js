// The dialogs with which an owner sets up a campaign.
/** @import { Nation, War } from '../lib/types.js' */
import { ask } from "../forms/dialog.js";
import {
  choiceField,
  converted,
  numberField,
  optionsOf,
  textField,
  userField,
} from "../forms/inputs.js";
import { getAll, write } from "../lib/api.js";
import { when } from "../lib/words.js";
import { showOnce } from "./copy.js";
import { nationStatsField } from "./nation-stats.js";

const DAY = 24 * 60 * 60;
const USER_NAMES = {
  pattern: /^[a-z0-9\s,-]*$/i,
  advice: "A user name has only letters a to z, digits and hyphens. Put commas between them.",
};

/** @param {Partial<Nation>} nation */
export function nationFields({ name, players, science_adjustment: adjustment }) {
  const names = textField("Players", {
    exact: true,
    format: USER_NAMES,
    value: players?.join(", "),
    hint: "User names, with commas between. Or leave it empty, and send an invite link.",
  });
  return {
    name: textField("Name", { value: name, required: true }),
    players: converted(names, (text = "") => [...new Set(text.toLowerCase().match(/[^\s,]+/g))]),
    science_adjustment: converted(
      numberField("Rating adjustment", {
        value: adjustment,
        fallback: 0,
        hint: "Added to what it earns by research.",
      }),
      (value) => value ?? 0,
    ),
  };
}

/** @param {War} war @param {() => unknown} done */
export function addNation(war, done) {
  ask({
    title: "Add a nation",
    fields: { ...nationFields({}), stats: nationStatsField(war) },
    send: (body) => write("POST", `${war.path}/nations`, body),
    done,
  });
}

/** @param {War} war @param {() => unknown} done */
export function addDirector(war, done) {
  ask({
    title: "Designate a director",
    fields: {
      user: userField("User name", {
        hint: "They need an account: send them an invite link first.",
      }),
    },
    intro:
      "A Battle Director approves and rolls, in battles that none of their own nations is in. You may name yourself.",
    send: (body) => write("POST", `${war.path}/directors`, body),
    done,
  });
}

/** @param {War} war @param {() => Promise<unknown>} done @param {string} [nation] */
export async function invite(war, done, nation) {
  const lives = [
    { value: `${DAY}`, label: "A day" },
    { value: `${7 * DAY}`, label: "A week" },
    { value: `${30 * DAY}`, label: "30 days" },
  ];
  ask({
    title: "Make an invite link",
    fields: {
      nation: choiceField("To play", optionsOf(await getAll(`${war.path}/nations`)), {
        value: nation,
        blank: "No nation, as for a director",
      }),
      uses: numberField("How many may use it", { value: 1, min: 1 }),
      expires_in: converted(choiceField("It lasts", lives, { value: lives[1].value }), Number),
    },
    send: (body) => write("POST", `${war.path}/invites`, body),
    done: ({ url, expires_at: expires }) =>
      done().then(() =>
        showOnce(
          "The invite link",
          `Whoever opens it can join, until ${when(expires)}. It is shown only now.`,
          url,
        ),
      ),
  });
}
