// Interactions as Discord sends them.
/** @import * as D from "discord-api-types/v10" */
import {
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ChannelType,
  ComponentType,
  GuildMemberFlags,
  InteractionType,
  Locale,
} from "discord-api-types/v10";

export const APPLICATION = "1000000000000000001";

/**
 * Who asks, and where.
 * @typedef {{id: string, name: string, channel: string, parent?: string, permissions?: string}} Asker
 */
/** @typedef {Record<string, string | number | boolean>} Options */

let last = 1300000000000000000n;

export function snowflake() {
  return String(++last);
}

/** @param {Asker} asker */
function common({ id, name, channel, parent, permissions = "0" }) {
  /** @type {D.APIInteractionGuildMember} */
  const member = {
    user: { id, username: name, discriminator: "0", global_name: null, avatar: null },
    roles: [],
    joined_at: "2025-01-01T00:00:00Z",
    deaf: false,
    mute: false,
    flags: GuildMemberFlags.CompletedOnboarding,
    permissions,
  };
  /** @type {D.APIPartialChannel & any} */
  const place = parent
    ? { id: channel, type: ChannelType.PublicThread, name: "a-thread", parent_id: parent }
    : { id: channel, type: ChannelType.GuildText, name: "war-room" };
  return {
    id: snowflake(),
    application_id: APPLICATION,
    token: `token-${snowflake()}`,
    version: /** @type {1} */ (1),
    guild_id: "1000000000000000002",
    channel: place,
    channel_id: channel,
    member,
    app_permissions: "0",
    locale: Locale.EnglishGB,
    entitlements: [],
    authorizing_integration_owners: {},
    attachment_size_limit: 10485760,
  };
}

/** @param {[string, string | number | boolean]} option */
function optionOf([name, value]) {
  const { Boolean: flag, Integer: number, String: text } = ApplicationCommandOptionType;
  if (typeof value === "boolean") return /** @type {const} */ ({ name, type: flag, value });
  if (typeof value === "number") return /** @type {const} */ ({ name, type: number, value });
  return /** @type {const} */ ({ name, type: text, value });
}

/**
 * @param {Asker} asker @param {string} name @param {Options} options
 * @returns {D.APIChatInputApplicationCommandInteraction}
 */
export function command(asker, name, options = {}) {
  return {
    ...common(asker),
    type: InteractionType.ApplicationCommand,
    data: {
      id: snowflake(),
      type: ApplicationCommandType.ChatInput,
      name,
      options: Object.entries(options).map(optionOf),
    },
  };
}

/**
 * @param {Asker} asker @param {string} name @param {Record<string, string>} options The last is being typed.
 * @returns {D.APIApplicationCommandAutocompleteInteraction}
 */
export function typing(asker, name, options) {
  const entries = Object.entries(options);
  return {
    ...common(asker),
    type: InteractionType.ApplicationCommandAutocomplete,
    data: {
      id: snowflake(),
      type: ApplicationCommandType.ChatInput,
      name,
      options: entries.map(([option, value], index) => ({
        name: option,
        type: ApplicationCommandOptionType.String,
        value,
        focused: index === entries.length - 1,
      })),
    },
  };
}

/**
 * @param {Asker} asker @param {D.APIMessage} message @param {string} label
 * @returns {D.APIMessageComponentButtonInteraction}
 */
export function press(asker, message, label) {
  const buttons = /** @type {any[]} */ (message.components).flatMap((row) => row.components);
  const { custom_id: id } = buttons.find((button) => button.label === label);
  return {
    ...common(asker),
    type: InteractionType.MessageComponent,
    message,
    data: { component_type: ComponentType.Button, custom_id: id },
  };
}

/**
 * @param {Asker} asker @param {any} form @param {string} text @param {D.APIMessage} [message] Whose button opened it.
 * @returns {D.APIModalSubmitInteraction}
 */
export function submit(asker, form, text, message) {
  const { custom_id: field } = form.components[0].component;
  return {
    ...common(asker),
    type: InteractionType.ModalSubmit,
    message,
    data: {
      custom_id: form.custom_id,
      components: [
        {
          type: ComponentType.Label,
          component: { type: ComponentType.TextInput, custom_id: field, value: text },
        },
      ],
    },
  };
}
