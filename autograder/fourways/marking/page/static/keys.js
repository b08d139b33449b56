// Keys and clicks. They act one at a time, so a quick marker's keys land on the right answers.

import * as marking from "./marking.js";
import { CONFLICT } from "./server.js";
import { LETTERS, draw, isAsking, notify, openFile, typeIntoDialog } from "./view.js";

const { state } = marking;
const togglePanel = (name) => (state.panel = state.panel === name ? null : name);

const KEYS = {
  ...[..."0123456789"].map((digit) => () => marking.markByDigit(Number(digit))),
  h: () => marking.mark(state.question.points / 2),
  f: () => marking.mark(state.question.points),
  p: marking.typeMark,
  x: marking.unmark,
  u: marking.undo,
  c: marking.writeComment,
  e: marking.editComments,
  n: marking.nextUnmarked,
  g: marking.goToQuestion,
  arrowright: () => marking.show(state.index + 1),
  arrowleft: () => marking.show(state.index - 1),
  "]": () => marking.stepQuestion(1),
  "[": () => marking.stepQuestion(-1),
  s: () => togglePanel("code"),
  a: () => togglePanel("answers"),
  m: () => state.member++,
  i: () => (state.names = !state.names),
  o: openFile,
  escape: () => (state.panel = null),
};

const waiting = []; // the first is under way

async function perform(action, key) {
  if (waiting.push({ action, key }) > 1) return;
  document.body.ariaBusy = true;
  while (waiting.length) {
    try {
      if (waiting[0].action) notify("");
      const done = waiting[0].action?.();
      // Keys pressed while a save held the dialog up were meant for the dialog.
      while (isAsking() && waiting.length > 1) typeIntoDialog(waiting.splice(1, 1)[0].key);
      await done;
      waiting.shift();
    } catch (error) {
      await recover(error);
      waiting.length = 0; // keys pressed since were meant for answers that never came into view
    }
    if (state.question) draw(state);
  }
  document.body.ariaBusy = false;
}

async function recover(error) {
  if (error.status !== CONFLICT) return notify(`Not done. ${error.message}`, "bad");
  await marking.reload().catch(() => marking.openQuestion()).catch(() => {});
  notify(`Not saved. ${error.message} This is how it stands now.`, "bad");
}

addEventListener("keydown", (event) => {
  const { key } = event;
  const shortcut = event.metaKey || (event.ctrlKey && !event.altKey); // both at once is AltGr
  if (isAsking() || shortcut || (event.altKey && key.startsWith("Arrow"))) return;
  const letter = event.shiftKey && key.length === 1 ? LETTERS.indexOf(key.toUpperCase()) : -1;
  const action = letter >= 0 ? () => marking.toggleComment(letter) : KEYS[key.toLowerCase()];
  const typedAhead = waiting.length && (key.length === 1 || ["Enter", "Backspace"].includes(key));
  if (!action && !typedAhead) return;
  event.preventDefault();
  if (event.repeat && !key.startsWith("Arrow")) return; // a held key must not mark unseen
  perform(action, key);
});

addEventListener("click", (event) => {
  const { key, question, comment } = event.target.closest("button")?.dataset ?? {};
  if (key) perform(KEYS[key]);
  if (question) perform(() => marking.openQuestion(question));
  if (comment) perform(() => marking.toggleComment(Number(comment)));
});

const bookmarked = Number(location.hash.slice(1));
perform(() => marking.openQuestion(bookmarked).catch(() => marking.openQuestion()));
