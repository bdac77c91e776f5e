// The start page: setting up a game.
import { ask, isRemote } from "../backend.js";
import { EXTRAS, VARIANTS } from "../describe.js";
import { attempt, button, fill, html, notify } from "../dom.js";
import * as tacta from "../tacta/lessons.js";
import * as tactica from "../tactica/lessons.js";
import { habits, keepHabits, remember } from "../wallet.js";
import { fileFields } from "./files.js";
import { gameList } from "./games.js";
import { accept } from "./invitation.js";

const GAMES = {
  tacta: {
    pitch: "Match the shapes on your cards' edges. Cover their dots and keep yours in sight.",
    players: [2, 3, 4, 5, 6],
    turnSeconds: 0.6,
    guide: tacta.GUIDE,
    variants: {
      Standard: { variant: "standard" },
      "Quick: one suit": { variant: "quick" },
      "Limited space": { variant: "limited_space" },
      Sabotage: { variant: "sabotage" },
    },
    extras: {},
  },
  tactica: {
    pitch: "Muster, manoeuvre and bluff on a field of hexes. Take hostages and break their walls.",
    players: [2, 3, 4, 6],
    turnSeconds: 1.5,
    guide: tactica.GUIDE,
    variants: { "One battle": { battles: 1 }, "A war of three battles": { battles: 3 } },
    extras: {
      "Advanced game": ["advanced", true, false],
      "Victory points": ["victory_points", 7, null],
      "Deck thinning": ["thinning", true, false],
      Forfeits: ["forfeit", true, false],
    },
  },
};
const LEVEL_NOTES = { 1: ": beginner", 10: ": strongest" };
const SITTERS = [
  ["here", "Human, here"],
  ...(isRemote ? [["invited", "Human, by link"]] : []),
  ...Array.from({ length: 10 }, (_, below) => below + 1).map((level) => [
    level,
    `Bot, level ${level}${LEVEL_NOTES[level] ?? ""}`,
  ]),
];

const isHuman = (sitter) => sitter === "here" || sitter === "invited";

function choice(label, name, entries, chosen, ...more) {
  const options = entries.map(([value, text]) =>
    html("option", { value, selected: String(value) === chosen }, text),
  );
  const id = `choose-${name}`;
  const select = html("select", { id, name, "data-key": name }, options);
  return html("div", { class: "field" }, html("label", { for: id }, label), select, more);
}

function seatField(seat, was, file) {
  const sitter = was.get(`seat${seat}`) ?? (seat === 0 ? "here" : "3");
  const name = html("input", {
    name: `name${seat}`,
    maxlength: 40,
    placeholder: "Name",
    "aria-label": `Name ${seat + 1}`,
    value: file?.names?.[seat] ?? was.get(`name${seat}`) ?? (seat === 0 ? habits().name : ""),
  });
  return choice(`Seat ${seat + 1}`, `seat${seat}`, SITTERS, sitter, sitter === "here" && name);
}

function settings(was, file) {
  const game = GAMES[was.get("game")];
  const chosen = game.players.find((count) => count === Number(was.get("players"))) ?? 2;
  const players = file?.options?.players ?? chosen;
  const seats = Array.from({ length: players }, (_, seat) => seatField(seat, was, file));
  if (file?.resume) return seats;
  const own = (values) => values.map((value) => [value, value]);
  const variant = game.variants[was.get("variant")] ?? Object.values(game.variants)[0];
  const extras = Object.entries(game.extras).map(([label, [name]]) => {
    const box = html("input", { type: "checkbox", name, "data-key": name, checked: was.has(name) });
    return html("label", {}, box, html("span", {}, label, html("small", {}, EXTRAS[name])));
  });
  return [
    choice("Variant", "variant", own(Object.keys(game.variants)), was.get("variant")),
    choice("Players", "players", own(game.players), String(players)),
    html("small", { class: "wide" }, VARIANTS[Object.values(variant)[0]]),
    seats,
    extras.length > 0 && html("div", { class: "extras wide" }, extras),
  ];
}

async function begin(game, start, sitters, names, kept) {
  const botAt = (level) => ({ level: Number(level), turn_seconds: GAMES[game].turnSeconds });
  const bots = sitters.map((sitter) => (isHuman(sitter) ? null : botAt(sitter)));
  const invite = sitters.includes("invited");
  const request = { game, ...start, bots, names, invite, takebacks: true };
  const { id, tokens, invitations } = await ask("create", {}, request);
  remember(id, { tokens, invitations, ...kept });
  for (const [seat, sitter] of sitters.entries()) {
    if (sitter === "here" && invitations[seat]) await attempt(() => accept(id, invitations[seat]));
  }
  location.hash = `game=${id}`;
}

function create(data, file) {
  const game = GAMES[data.get("game")];
  const players = file?.options?.players ?? Number(data.get("players"));
  const each = (field) => Array.from({ length: players }, (_, seat) => data.get(field + seat));
  if (each("seat").find(isHuman) === "invited")
    return notify("the first human seat is yours, so it cannot be by link");
  const options = { players, ...game.variants[data.get("variant")], card_set: file?.card_set };
  for (const [name, on, off] of Object.values(game.extras))
    options[name] = data.has(name) ? on : off;
  if (data.has("name0")) keepHabits({ name: data.get("name0") });
  const start = file?.resume ? { resume: file.resume } : { options };
  return begin(data.get("game"), start, each("seat"), each("name"));
}

export function showStart(page) {
  let file = null;
  const picks = Object.entries(GAMES).map(([name, { pitch }]) =>
    html(
      "label",
      { class: ["pick", `pick-${name}`] },
      html("input", { type: "radio", name: "game", value: name, checked: name === "tacta" }),
      html("strong", {}, name.toUpperCase()),
      html("span", {}, pitch),
    ),
  );
  const guides = Object.entries(GAMES).map(([name, { guide }]) =>
    button(`Learn ${name.toUpperCase()} in a short game`, () =>
      once(() => begin(name, guide, ["here", 1], [habits().name, null], { learnt: [] })),
    ),
  );
  const fields = html("div", { class: "fields" });
  const start = html("button", { class: "primary" }, "Start the game");
  const form = html("form", {}, html("div", { class: "picks" }, picks, guides), fields);
  const draw = () => fill(fields, settings(new FormData(form), file));
  const once = async (action) => {
    if (start.disabled) return;
    start.disabled = true;
    await attempt(action);
    start.disabled = false;
  };
  const files = fileFields((loaded) => {
    file = loaded;
    if (file) form.elements.game.value = file.game;
    for (const radio of form.elements.game) radio.disabled = file !== null && !radio.checked;
    draw();
  });
  form.append(...files, start);
  form.onchange = ({ target }) => target.matches("select, [type=radio]") && draw();
  form.onkeydown = (event) => {
    if (event.key !== "Enter" || !event.target.matches(".files input:not([type])")) return;
    event.preventDefault(); // It loads the code, and must not start some other game.
    event.target.blur();
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    once(() => create(new FormData(form), file));
  };
  draw();
  const note = isRemote
    ? ["Writing a frontend? See the ", html("a", { href: "docs" }, "routes"), "."]
    : "Your games are kept in this browser alone.";
  fill(page, html("h1", {}, "What shall we play?"), form, gameList(), html("footer", {}, note));
}
