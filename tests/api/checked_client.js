// A client that holds every exchange with the daemon against the OpenAPI document.
import assert from "node:assert/strict";
import Ajv from "ajv/dist/2020.js";
import addFormats from "ajv-formats";

const HERALD_HEADERS = ["ETag", "Herald-Entry", "Location", "Retry-After"];

export class CheckedClient {
  /** A token for each user. */
  tokens = {};
  /** What fills a path's parameter, by the collection before it: `{ battles: 1 }` for /battles/{battle}. */
  ids = {};

  #url;
  #document;
  #ajv = addFormats(new Ajv({ strict: false, allErrors: true }));
  #succeeded = new Set();

  constructor(url, document) {
    this.#url = url;
    this.#document = document;
    this.#ajv.addSchema({ components: document.components }, "herald");
  }

  /** Each as "GET /v1/campaigns/{campaign}". */
  get routes() {
    return Object.entries(this.#document.paths).flatMap(([path, item]) =>
      Object.keys(item).map((method) => `${method.toUpperCase()} ${path}`),
    );
  }

  get routesNeverSucceeded() {
    return this.routes.filter((route) => !this.#succeeded.has(route));
  }

  operation(route) {
    const [method, path] = route.split(" ");
    const operation = this.#document.paths[path]?.[method.toLowerCase()];
    assert.ok(operation, `The document has no ${route}.`);
    return operation;
  }

  /** Fails unless the call succeeds, and gives the reply's body. */
  async ok(user, route, body, options = {}) {
    const type = options.headers?.["Content-Type"] ?? "application/json";
    if (body !== undefined)
      this.#checkBody(`The request to ${route}`, this.operation(route).requestBody, type, body);
    const reply = await this.call(user, route, body, options);
    assert.ok(
      reply.status < 300,
      `${route} as ${user} answered ${reply.status}: ${JSON.stringify(reply.body)}`,
    );
    this.#succeeded.add(route);
    return reply.body;
  }

  /** Gives the reply, whatever its status. A body that is a string is sent as it is. */
  async call(user, route, body, { query = {}, headers = {}, ids = {} } = {}) {
    const [method, pattern] = route.split(" ");
    const path = pattern.replace(
      /([^/]+)\/\{\w+\}/g,
      (_, collection) => `${collection}/${ids[collection] ?? this.ids[collection]}`,
    );
    const response = await fetch(`${this.#url}${path}?${new URLSearchParams(query)}`, {
      method,
      headers: {
        ...(user && { Authorization: `Bearer ${this.tokens[user]}` }),
        "Content-Type": "application/json",
        ...headers,
      },
      body: typeof body === "object" ? JSON.stringify(body) : body,
    });
    const type = response.headers.get("Content-Type")?.split(";")[0];
    const reply = {
      status: response.status,
      headers: response.headers,
      type,
      body: await read(response, type),
    };
    this.#checkReply(route, reply);
    return reply;
  }

  #checkReply(route, { status, headers, type, body }) {
    const what = `The ${status} from ${route}`;
    const { responses } = this.operation(route);
    const declared = this.#follow(responses[status] ?? responses.default);
    for (const name of HERALD_HEADERS)
      assert.ok(
        !headers.has(name) || declared.headers?.[name],
        `${what} has an undeclared ${name}.`,
      );
    if (!type) return assert.equal(declared.content, undefined, `${what} has no body.`);

    this.#checkBody(what, declared, type, body);
    if (status >= 400)
      assert.ok(
        declared.content[type].examples[body.code],
        `${what} is not declared: ${body.code}.`,
      );
    if (type === "application/jsonl")
      body
        .trimEnd()
        .split("\n")
        .forEach((line) => this.#check(what, "#/components/schemas/line", JSON.parse(line)));
  }

  #checkBody(what, declared, type, body) {
    const schema = declared?.content?.[type]?.schema;
    assert.ok(schema, `${what} is of the undeclared type ${type}.`);
    if (schema.$ref) this.#check(what, schema.$ref, body);
    else assert.equal(typeof body, schema.type, what);
  }

  #check(what, reference, value) {
    const fits = this.#ajv.getSchema(`herald${reference}`);
    if (!fits(value))
      assert.fail(
        `${what} is not ${reference}:\n${JSON.stringify(fits.errors.slice(0, 5))}\n` +
          JSON.stringify(value).slice(0, 2000),
      );
  }

  #follow(response) {
    return response.$ref
      ? this.#document.components.responses[response.$ref.split("/").pop()]
      : response;
  }
}

/** An event stream never ends, so only its first piece is read. */
async function read(response, type) {
  if (type !== "text/event-stream")
    return /[/+]json$/.test(type) ? response.json() : response.text();
  const reader = response.body.getReader();
  const { value } = await reader.read();
  await reader.cancel();
  return new TextDecoder().decode(value);
}
