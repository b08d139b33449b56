// What a marker can do. Nothing on the page changes until the server has saved it.

import { Refusal, json } from "./server.js";
import { ask, forgetDetails, notify, students } from "./view.js";

export const state = {
  question: null,
  index: 0, // of the card in view; one past the last when the question is finished
  member: 0, // whose details show, where several students share the card
  panel: null,
  names: false,
};
const undoings = [];

const current = () => state.question.cards[state.index];
const cardOf = (student) => state.question.cards.findIndex((card) => student in card.versions);

export function show(index) {
  state.index = Math.max(0, Math.min(index, state.question.cards.length));
  state.member = 0;
  scrollTo(0, 0);
}

// Opens where the marking stopped. With no number, that goes for the question too.
export async function openQuestion(number) {
  state.question = await json(number ? `question?number=${number}` : "question");
  history.replaceState(null, "", `#${state.question.number}`);
  forgetDetails();
  showUnmarkedFrom(Math.max(0, cardOf(state.question.latest)));
}

export async function reload() {
  const student = current() && students(current())[0];
  await openQuestion(state.question.number);
  if (cardOf(student) >= 0) show(cardOf(student));
}

function showUnmarkedFrom(start) {
  const { cards } = state.question;
  const ahead = cards.findIndex((card, index) => index >= start && card.points === null);
  const index = ahead >= 0 ? ahead : cards.findIndex((card) => card.points === null);
  show(index >= 0 ? index : cards.length);
}

export async function nextUnmarked() {
  const { cards, number, progress } = state.question;
  if (cards.some((card) => card.points === null)) return showUnmarkedFrom(state.index + 1);
  const left = progress.filter((entry) => entry.done < entry.total);
  const next = left.find((entry) => entry.number > number) ?? left[0];
  return next ? openQuestion(next.number) : notify("Every answer is marked.", "good");
}

export async function stepQuestion(step) {
  const { number, progress } = state.question;
  const next = progress[progress.findIndex((entry) => entry.number === number) + step];
  if (next) await openQuestion(next.number);
}

export async function goToQuestion() {
  const [typed] = (await ask("Go to question")) ?? [];
  if (/^\d+$/.test(typed)) await openQuestion(Number(typed));
}

async function save(card, change) {
  const { answer, points, comments } = card;
  const before = { question: state.question.number, answer, points, comments };
  const replaced = card.versions;
  const versions = await json("marks", { ...before, ...change, versions: replaced });
  Object.assign(card, change, { versions });
  undoings.push({ address: "marks", body: { ...before, versions }, replaced });
}

export async function mark(points) {
  const card = current();
  if (!card) return;
  const most = state.question.points;
  if (!(points >= 0 && points <= most)) throw new Refusal(`Give a mark from 0 to ${most}.`);
  const reviewing = card.points !== null;
  await save(card, { points: Math.round(points * 100) / 100 });
  notify(`Saved: ${card.points} of ${most} for answer ${state.index + 1}.`, "good");
  if (reviewing) show(state.index + 1);
  else showUnmarkedFrom(state.index + 1);
}

// Where 10 is a possible mark, typing it must not give 1 to this answer and 0 to the next.
export const markByDigit = (digit) =>
  digit > 0 && digit * 10 <= state.question.points ? typeMark(digit) : mark(digit);

export async function typeMark(begun = "") {
  const title = `Points, from 0 to ${state.question.points}`;
  const [typed] = (current() && (await ask(title, [begun]))) ?? [];
  if (typed) await mark(Number(typed.replace(",", ".")));
}

export async function unmark() {
  if (current()) await save(current(), { points: null });
}

export async function toggleComment(index) {
  const [card, comment] = [current(), state.question.comments[index]];
  if (!card || !comment?.text) return;
  const others = card.comments.filter((id) => id !== comment.id);
  const had = others.length < card.comments.length;
  await save(card, { comments: had ? others : [...others, comment.id] });
}

async function saveComment(change) {
  const reply = await json("comments", { question: state.question.number, ...change });
  state.question.comments = reply.comments;
  return reply.comments.find((comment) => comment.id === reply.id);
}

export async function writeComment() {
  const card = current();
  const [text] = (card && (await ask("Comment on this answer"))) ?? [];
  if (!text) return;
  const { id } = await saveComment({ text });
  if (!card.comments.includes(id)) await save(card, { comments: [...card.comments, id] });
}

export async function editComments() {
  const comments = state.question.comments.filter((comment) => comment.text);
  if (!comments.length) return notify("This question has no comments to edit.");
  const title = "Edit comments for all who got them. Empty one to withdraw it.";
  const texts = (await ask(title, comments.map((comment) => comment.text))) ?? [];
  for (const [index, text] of texts.entries()) {
    const old = comments[index];
    if (text === old.text) continue;
    const { version } = await saveComment({ ...old, text });
    const body = { ...old, question: state.question.number, version };
    undoings.push({ address: "comments", body, replaced: old.version });
  }
}

export async function undo() {
  if (!undoings.length) return notify("There is nothing to undo.");
  const { address, body, replaced } = undoings.pop();
  const reply = await json(address, body);
  // What is stored is now as it was before, but under new versions, which earlier steps must name.
  for (const { body: earlier } of undoings.filter((step) => step.body.question === body.question)) {
    for (const student of Object.keys(earlier.versions ?? {})) {
      if (earlier.versions[student] === replaced[student]) earlier.versions[student] = reply[student];
    }
    if (earlier.id && earlier.version === replaced) {
      earlier.version = reply.comments.find((comment) => comment.id === earlier.id).version;
    }
  }
  if (address === "comments" && body.question === state.question.number) await reload();
  else await openQuestion(body.question);
  if (address === "marks") show(cardOf(students(body)[0]));
  notify("Undone.");
}
