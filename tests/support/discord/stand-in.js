// A stand-in for Discord on loopback. It signs interactions, and refuses what Discord would.
import assert from "node:assert/strict";
import { generateKeyPairSync, sign } from "node:crypto";
import { EventEmitter, once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import {
  InteractionResponseType as Response,
  InteractionType,
  MessageFlags,
} from "discord-api-types/v10";
import { checkChoices, checkCommands, checkForm, checkMessage } from "./limits.js";
import { APPLICATION, command } from "./payloads.js";

export const BOT_TOKEN = "stand-in.bot.token";

const DEFERRALS = [Response.DeferredChannelMessageWithSource, Response.DeferredMessageUpdate];
const EDITS = [Response.UpdateMessage, Response.DeferredMessageUpdate];

/** All that a message shows, without the marks that keep text plain. */
export function textOf({ content = "", embeds = [] }) {
  const texts = [content, ...embeds.flatMap(({ title, description }) => [title, description])];
  return texts.join("\n").replace(/[\\\u200b]/g, "");
}

function checkResponse(payload, { type, data }) {
  const isTyping = payload.type === InteractionType.ApplicationCommandAutocomplete;
  assert.equal(type === Response.ApplicationCommandAutocompleteResult, isTyping);
  if (EDITS.includes(type)) assert.ok(payload.message, "there is no message to edit");
  if (isTyping) return checkChoices(data);
  if (DEFERRALS.includes(type)) return;
  if (type !== Response.Modal) return checkMessage(data);
  assert.notEqual(payload.type, InteractionType.ModalSubmit, "a form cannot answer a form");
  checkForm(data);
}

export class StandIn {
  /** The daemon's address. */
  herald = "";
  /** What was registered, by path. */
  commands = {};
  /** Statuses with which to refuse the next calls. */
  refusals = [];

  #keys = generateKeyPairSync("ed25519");
  #server = createServer((request, response) => this.#serve(request, response));
  #arrivals = new EventEmitter();
  #messages = new Map();
  #deferrals = new Map();
  #faults = [];

  static async start() {
    const discord = new StandIn();
    await once(discord.#server.listen(0, "127.0.0.1").unref(), "listening");
    return discord;
  }

  get #host() {
    return `127.0.0.1:${this.#server.address().port}`;
  }

  get api() {
    return `http://${this.#host}/api/v10`;
  }

  get commandFlags() {
    const key = Buffer.from(this.#keys.publicKey.export({ format: "jwk" }).x, "base64url");
    return ["--discord-public-key", key.toString("hex"), "--discord-api", this.api];
  }

  /** For `herald serve`, so that it calls nothing else. */
  get flags() {
    return [...this.commandFlags, "--webhook-hosts", this.#host];
  }

  /** Fails if Herald ever sent what Discord would refuse. */
  stop() {
    this.#server.close();
    assert.deepEqual(this.#faults, []);
  }

  signature(body, seconds = Math.floor(Date.now() / 1000)) {
    const signed = sign(null, Buffer.from(`${seconds}${body}`), this.#keys.privateKey);
    return { "X-Signature-Ed25519": signed.toString("hex"), "X-Signature-Timestamp": `${seconds}` };
  }

  post(body, headers = this.signature(body)) {
    return fetch(`${this.herald}/v1/discord/interactions`, {
      method: "POST",
      headers: { "Content-Type": "application/json", ...headers },
      body,
    });
  }

  /** Gives the response; or for a deferral, what then fills it. */
  async send(payload) {
    const reply = await this.post(JSON.stringify(payload));
    assert.equal(reply.status, 200, await reply.clone().text());
    const { type, data } = await reply.json();
    checkResponse(payload, { type, data });
    const deferred = DEFERRALS.includes(type);
    if (deferred) this.#deferrals.set(payload.token, { empty: !EDITS.includes(type) });
    const late = deferred ? await this.next(payload.token) : {};
    const message = { ...data, ...late };
    const isPrivate = Boolean(message.flags & MessageFlags.Ephemeral);
    const edits = EDITS.includes(type) && !isPrivate;
    return { message, text: textOf(message), isPrivate, edits, deferred };
  }

  /** Types /link, and gives the code in the answer. */
  async linkCode(asker) {
    const { text, isPrivate } = await this.send(command(asker, "link"));
    assert.ok(isPrivate);
    return /#\/discord\/(\w+)/.exec(text)[1];
  }

  webhook(name) {
    return `${this.api}/webhooks/1/${name}`;
  }

  /** The next message that comes for a webhook's name or an interaction's token. */
  async next(name) {
    while (!this.#messages.get(name)?.length) await once(this.#arrivals, name);
    return this.#messages.get(name).shift();
  }

  #keep(name, message) {
    checkMessage(message);
    this.#messages.set(name, [...(this.#messages.get(name) ?? []), message]);
    this.#arrivals.emit(name);
    return 200;
  }

  #followUp(method, token, message) {
    const deferral = this.#deferrals.get(token);
    if (!deferral) return 404;
    if (method === "PATCH") assert.equal(message.flags, undefined, "privacy cannot change");
    else assert.ok(!deferral.empty, "this would fill the deferral, and lose its flags");
    deferral.empty = false;
    return this.#keep(token, message);
  }

  #take({ method, url, headers }, body) {
    assert.match(headers["user-agent"], /^DiscordBot \(\S+, \S+\)$/);
    if (this.refusals.length) return this.refusals.shift();
    const { pathname, searchParams } = new URL(url, this.api);
    const [, kind, id, token] = pathname.replace("/api/v10", "").split("/");
    if (kind === "webhooks" && id === APPLICATION) return this.#followUp(method, token, body);
    if (kind === "webhooks") {
      assert.ok(!searchParams.has("with_components"), "a channel's webhook cannot have buttons");
      return this.#keep(token, body);
    }
    assert.equal(method, "PUT");
    if (headers.authorization !== `Bot ${BOT_TOKEN}`) return 401;
    checkCommands(body);
    this.commands[pathname] = body;
    return 200;
  }

  async #serve(request, response) {
    let status = 400;
    try {
      status = this.#take(request, await json(request));
    } catch (fault) {
      this.#faults.push(fault);
      console.error(fault);
    }
    response.writeHead(status).end(JSON.stringify(status === 429 ? { retry_after: 0.05 } : {}));
  }
}
