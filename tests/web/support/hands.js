// Using the console as a person does: by the words on the screen.

/** An open dialog is all that can be reached. */
async function reachable(scope) {
  const dialog = scope.locator("dialog[open]");
  return (await dialog.count()) ? dialog : scope;
}

export async function press(scope, name) {
  await (await reachable(scope)).getByRole("button", { name, exact: true }).first().click();
}

export function follow(scope, name) {
  return scope.getByRole("link", { name, exact: true }).first().click();
}

export function sees(scope, text) {
  return scope.getByText(text).filter({ visible: true }).first().waitFor();
}

export function seesHeading(scope, name) {
  return scope.getByRole("heading", { name, exact: true }).first().waitFor();
}

/** Fills in fields by their labels: `true` ticks a box, and text goes into a field or picks from a list. */
export async function fillIn(scope, values) {
  for (const [label, value] of Object.entries(values)) {
    const control = scope.getByLabel(label, { exact: true }).first();
    if (value === true) await control.check();
    else if (await control.evaluate((element) => element.localName === "select"))
      await control.selectOption({ label: value });
    else await control.fill(String(value));
  }
}

export function valueOf(scope, label) {
  return scope.getByLabel(label, { exact: true }).first().inputValue();
}

export function faultAt(page, label) {
  const field = page.locator(".field", { has: page.getByLabel(label, { exact: true }) });
  return field.locator(".fault").innerText();
}

/** Fills in the open dialog, sends it, and waits until it has closed. */
export async function send(page, values = {}) {
  const dialog = await page.locator("dialog[open]").elementHandle();
  await fillIn(page.locator("dialog[open]"), values);
  await page.locator("dialog[open] form > .actions > button").first().click();
  await dialog.waitForElementState("hidden");
}

/** Presses a button, fills in the dialog that it opens, and sends it. */
export async function answerDialog(page, opener, values = {}) {
  await press(page, opener);
  await send(page, values);
}

/** The next request to that address is carried out, but its reply never comes. */
export function loseReply(page, address) {
  return page.route(address, (route) => route.fetch().then(() => route.abort()), { times: 1 });
}

/** Requests to that address wait, until what this gives is called. */
export async function holdBack(page, address) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(address, (route) => released.then(() => route.continue()));
  return release;
}

/** Reads the link or token that a dialog shows once, and closes it. */
export async function takeShown(page) {
  const shown = await page.locator("dialog[open] textarea[readonly]").inputValue();
  await press(page, "Close");
  return shown;
}

export function clipboard(page) {
  return page.evaluate(() => navigator.clipboard.readText());
}
