// The limits that Discord documents, as assertions.
/** @import * as D from "discord-api-types/v10" */
import assert from "node:assert/strict";
import { ComponentType } from "discord-api-types/v10";

/** @param {string} what @param {string | null | undefined} text @param {number} least @param {number} most */
export function checkLength(what, text, least, most) {
  const { length } = text ?? "";
  assert.ok(length >= least && length <= most, `${what} has ${length} characters`);
}

/** @param {D.APIEmbed[]} embeds */
function checkEmbeds(embeds) {
  assert.ok(embeds.length <= 10, "too many embeds");
  for (const { title, description } of embeds) {
    checkLength("a title", title, 0, 256);
    checkLength("a description", description, 0, 4096);
  }
  const all = embeds.flatMap(({ title, description }) => [title, description]).join("");
  checkLength("the embeds", all, 0, 6000);
}

/** @param {any[]} rows */
function checkButtons(rows) {
  assert.ok(rows.length <= 5, "too many rows");
  for (const row of rows) {
    assert.equal(row.type, ComponentType.ActionRow);
    assert.ok(row.components.length <= 5, "too many buttons");
  }
  const buttons = rows.flatMap((row) => row.components);
  for (const button of buttons) {
    checkLength("a label", button.label, 1, 80);
    checkLength("a custom_id", button.custom_id, 1, 100);
  }
  assert.equal(new Set(buttons.map((button) => button.custom_id)).size, buttons.length);
}

/**
 * Herald must also turn off every mention that it does not list.
 * @param {D.APIInteractionResponseCallbackData} message
 */
export function checkMessage({ content, embeds = [], components = [], allowed_mentions: allowed }) {
  assert.ok(content || embeds.length, "an empty message");
  checkLength("the content", content, 0, 2000);
  checkEmbeds(embeds);
  checkButtons(components);
  assert.deepEqual(allowed?.parse, []);
  assert.ok((allowed?.users ?? []).length <= 100, "too many mentions");
}

/** @param {D.APIModalInteractionResponseCallbackData} form */
export function checkForm({ custom_id: id, title, components }) {
  checkLength("a custom_id", id, 1, 100);
  checkLength("a form's title", title, 1, 45);
  assert.ok(components.length >= 1 && components.length <= 5);
  for (const label of components) {
    assert.ok(
      label.type === ComponentType.Label && label.component.type === ComponentType.TextInput,
    );
    checkLength("a label", label.label, 1, 45);
    checkLength("a placeholder", label.component.placeholder, 0, 100);
    assert.ok((label.component.max_length ?? 1) <= 4000);
  }
}

/** @param {D.APICommandAutocompleteInteractionResponseCallbackData} data */
export function checkChoices({ choices = [] }) {
  assert.ok(choices.length <= 25, "too many choices");
  for (const { name, value } of choices) {
    checkLength("a choice", name, 1, 100);
    checkLength("a choice's value", String(value), 1, 100);
  }
}

/** @param {{name: string, description: string}} named */
function checkNaming({ name, description }) {
  assert.match(name, /^[-_a-z0-9]{1,32}$/);
  checkLength(`the description of ${name}`, description, 1, 100);
}

/** @param {D.RESTPostAPIChatInputApplicationCommandsJSONBody[]} commands */
export function checkCommands(commands) {
  assert.ok(commands.length <= 100);
  assert.equal(new Set(commands.map(({ name }) => name)).size, commands.length);
  for (const { options = [], ...command } of commands) {
    [command, ...options].forEach(checkNaming);
    assert.ok(options.length <= 25);
    const required = options.map((option) => Boolean(option.required));
    assert.deepEqual(required, [...required].sort().reverse(), "required options come first");
  }
}
