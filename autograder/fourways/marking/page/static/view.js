// Draws the state. Students' text goes in as text; the HTML here was escaped by the server.

import { request } from "./server.js";

export const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

const $ = (id) => document.getElementById(id);
const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;
export const students = (card) => Object.keys(card.versions);

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function notify(message, kind = "quiet") {
  Object.assign($("notice"), { textContent: message, className: kind });
  if (kind === "bad") scrollTo(0, 0);
}

let drawn = null;
let drawnPanel = null;

export function draw(state) {
  const { question } = state;
  const card = question.cards[state.index];
  if (drawn !== question) drawQuestion(question);
  drawProgress(question);
  drawCard(state, card);
  drawComments(question.comments, card);

  const student = card && `students/${students(card)[state.member % students(card).length]}`;
  fill($("beside"), card?.look_further && `${student}/beside/${question.number}`);
  const filled = fill($("panel"), card && state.panel && `${student}/${state.panel}`);
  if (state.panel && state.panel !== drawnPanel) filled.then(revealPanel);
  drawnPanel = state.panel;
}

// A long answer or some maps may have pushed it out of the window.
function revealPanel() {
  if ($("panel").getBoundingClientRect().top > 0.75 * innerHeight) $("panel").scrollIntoView();
}

function drawQuestion(question) {
  drawn = question;
  $("title").textContent = `Question ${question.number}`;
  $("worth").textContent = count(question.points, "point");
  $("prompt").innerHTML = question.prompt;
  $("model").innerHTML = question.model;
}

function drawProgress({ number, cards, progress }) {
  const marked = cards.filter((card) => card.points !== null);
  const here = progress.find((entry) => entry.number === number);
  here.done = marked.reduce((sum, card) => sum + students(card).length, 0);
  $("done").textContent = `${here.done} of ${here.total} marked`;
  $("progress").replaceChildren(
    ...progress.map(({ number: other, done, total }) => {
      const title = `Question ${other}: ${done} of ${total} marked`;
      const className = done === total ? "good" : "";
      const button = element("button", { title, className, ariaLabel: title }, other);
      button.style.setProperty("--done", `${total ? (100 * done) / total : 100}%`);
      button.ariaCurrent = other === number;
      button.dataset.question = other;
      return button;
    }),
  );
}

function drawCard({ question, index, member, names }, card) {
  for (const id of ["place", "who", "mark", "warning", "copied"]) $(id).textContent = "";
  $("mark").className = "";
  $("answer").className = card?.text ? "typed" : "quiet";
  $("giving").hidden = !card;
  $("member").hidden = !(card?.names.length > 1);
  if (!card) {
    $("answer").textContent = endOf(question);
    return;
  }
  const size = card.names.length;
  $("member").lastChild.textContent = ` details from student ${(member % size) + 1} of ${size}`;
  $("place").textContent = `Answer ${index + 1} of ${question.cards.length}`;
  $("who").textContent = [
    size > 1 && `${size} students, marked together`,
    names && card.names.join(", "),
  ].filter(Boolean).map((part) => `· ${part} `).join("");
  $("mark").textContent = card.points === null ? "unmarked" : `${card.points} of ${question.points}`;
  $("mark").className = card.points === null ? "tag wait" : "tag good";
  $("copied").textContent = card.copied;
  const blank = card.copied ? "No answer: that seems to be only the question, copied." : "Blank.";
  $("answer").textContent = card.text || (card.look_further ? "No answer found. See below." : blank);

  if (card.points !== null) return;
  const twin = question.cards.find((other) => other.answer === card.answer && other.points !== null);
  if (card.earlier !== null) {
    $("warning").textContent = `This answer has changed since it was given ${card.earlier}.`;
  } else if (twin) {
    $("warning").textContent = `The same answer from another student was given ${twin.points}.`;
  }
}

function endOf({ number, progress }) {
  const left = progress.filter((entry) => entry.done < entry.total);
  if (!left.length) return "Every answer is marked. Press Ctrl-C in the terminal to finish.";
  return left.some((entry) => entry.number === number)
    ? "That was the last answer. Press n for those still unmarked."
    : "This question is all marked. Press n for the next one that is not.";
}

function drawComments(comments, card) {
  const buttons = comments.map((comment, index) => {
    const key = index < LETTERS.length ? [element("kbd", {}, LETTERS[index]), " "] : [];
    const button = element("button", { hidden: !comment.text }, ...key, comment.text);
    button.ariaPressed = Boolean(card?.comments.includes(comment.id));
    button.dataset.comment = index;
    return button;
  });
  $("comments").replaceChildren(...(buttons.length ? buttons : [element("p", { className: "quiet" }, "None yet.")]));
}

// Loads beside the marking, so that a key never waits for it. A late reply is dropped.
async function fill(place, address) {
  if (place.address === address) return;
  place.address = address;
  place.replaceChildren(...(address ? [element("p", { className: "quiet" }, "Loading…")] : []));
  if (!address) return;
  try {
    const html = await (await request(address)).text();
    if (place.address === address) place.innerHTML = html;
  } catch (error) {
    if (place.address === address) place.textContent = error.message;
  }
}

export function forgetDetails() {
  $("beside").address = $("panel").address = undefined;
}

export const openFile = () => $("beside").querySelector(".wait a")?.click();

// Resolves to what was typed in each field, or to null if the marker cancels.
export function ask(title, values = [""]) {
  const fields = values.map((value) => element("input", { value, ariaLabel: title, maxLength: 5000 }));
  $("dialog-title").textContent = title;
  $("fields").replaceChildren(...fields);
  $("dialog").showModal();
  fields[0].setSelectionRange(fields[0].value.length, fields[0].value.length);
  return new Promise((resolve) => {
    $("dialog").onsubmit = () => resolve(fields.map((field) => field.value.trim()));
    $("dialog").oncancel = () => resolve(null);
  });
}

export function typeIntoDialog(key) {
  const field = $("fields").firstChild;
  if (key === "Enter") field.form.requestSubmit();
  else if (key === "Backspace") field.value = field.value.slice(0, -1);
  else if (key?.length === 1) field.value += key;
  else if (key === "Escape") {
    $("dialog").close();
    $("dialog").oncancel();
  }
}

export const isAsking = () => $("dialog").open;
