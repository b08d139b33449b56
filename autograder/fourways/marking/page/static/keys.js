// Keys and clicks. Actions run one at a time, so a quick marker's keys land on the right answers.

import * as marking from "./marking.js";
import { CONFLICT } from "./server.js";
import { LETTERS, draw, isAsking, notify, openFile } from "./view.js";

const { state } = marking;
const togglePanel = (name) => (state.panel = state.panel === name ? null : name);

const KEYS = {
  ...[..."0123456789"].map((digit) => () => marking.mark(Number(digit))),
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
const OPEN_A_DIALOG = [marking.typeMark, marking.writeComment, marking.editComments, marking.goToQuestion];

let waiting = [];
let typedAhead = null; // text meant for a dialog that an earlier save is still holding up

async function perform(action) {
  if (waiting.push(action) > 1) return;
  while (waiting.length) {
    try {
      if (state.question) notify("");
      const done = waiting[0]();
      if (OPEN_A_DIALOG.includes(waiting[0])) handOverTyping();
      await done;
      waiting.shift();
    } catch (error) {
      await recover(error);
      // Keys pressed since were meant for answers that never came into view.
      waiting = [];
      typedAhead = null;
    }
    if (state.question) draw(state);
  }
}

function handOverTyping() {
  const [text, entered] = (typedAhead ?? "").split("\n");
  typedAhead = null;
  if (!isAsking()) return;
  document.activeElement.value += text;
  if (entered !== undefined) document.activeElement.form.requestSubmit();
}

async function recover(error) {
  notify(`Not done. ${error.message}`, "bad");
  if (error.status !== CONFLICT) return;
  await marking.reload().catch(() => marking.openQuestion());
  notify(`Not saved. ${error.message} This is how it stands now.`, "bad");
}

addEventListener("keydown", (event) => {
  const shortcut = event.metaKey || (event.ctrlKey && !event.altKey); // both at once is AltGr
  if (isAsking() || shortcut || (event.altKey && event.key.startsWith("Arrow"))) return;
  if (typedAhead !== null) {
    typedAhead += event.key === "Enter" ? "\n" : event.key.length === 1 ? event.key : "";
    return event.preventDefault();
  }
  const letter = event.shiftKey && event.key.length === 1 ? LETTERS.indexOf(event.key.toUpperCase()) : -1;
  const action = letter >= 0 ? () => marking.toggleComment(letter) : KEYS[event.key.toLowerCase()];
  if (!action) return;
  event.preventDefault();
  if (event.repeat && !event.key.startsWith("Arrow")) return; // a held key must not mark unseen
  if (OPEN_A_DIALOG.includes(action)) typedAhead = "";
  perform(action);
});

addEventListener("click", (event) => {
  const { key, question, comment } = event.target.closest("button")?.dataset ?? {};
  if (key) perform(KEYS[key]);
  if (question) perform(() => marking.openQuestion(question));
  if (comment) perform(() => marking.toggleComment(Number(comment)));
});

const bookmarked = Number(location.hash.slice(1));
perform(() => marking.openQuestion(bookmarked).catch(() => marking.openQuestion()));
