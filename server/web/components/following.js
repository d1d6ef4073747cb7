// A slot whose content follows a form as it is filled in.
import { fill, h } from "../lib/dom.js";

const SETTLE_MS = 150;

/**
 * A slow answer never covers that to a later question.
 * @template T @param {HTMLElement} watched Whatever holds the fields.
 * @param {() => T} question @param {(question: T) => Promise<HTMLElement>} answer
 * @param {(content: HTMLElement) => void} [onShown]
 */
export function following(watched, question, answer, onShown) {
  const slot = h("div");
  let asked = "";
  let timer = 0;
  const update = async () => {
    const body = question();
    const mine = JSON.stringify([body]);
    if (mine === asked) return;
    asked = mine;
    slot.ariaBusy = "true";
    const content = await answer(body);
    if (mine !== asked) return;
    fill(slot, content);
    slot.ariaBusy = "false";
    onShown?.(content);
  };
  watched.addEventListener("input", () => {
    clearTimeout(timer);
    timer = window.setTimeout(update, SETTLE_MS);
  });
  update();
  return slot;
}
