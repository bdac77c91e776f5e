// The start page: setting up a game.
import { button, fill, html, targetOf } from "../../boards/dom.js";
import { botOf } from "../../boards/players.js";
import { ask, isRemote } from "../backend.js";
import { EXTRAS, VARIANTS } from "../describe.js";
import * as tacta from "../lessons/tacta.js";
import * as tactica from "../lessons/tactica.js";
import { attempt, notify } from "../notices.js";
import { habits, keepHabits, remember } from "../remembered.js";
import { fileFields } from "./files.js";
import { gameList } from "./games.js";
import { accept } from "./invitation.js";

/**
 * @typedef {App.FileContents} Loaded
 * @typedef {Record<string, string>} Form The form's values, by name.
 */

/**
 * @type {Record<string, {
 *   pitch: string, players: number[], turnSeconds: number, guide: object,
 *   variants: Record<string, Record<string, keyof typeof VARIANTS>>,
 *   extras: Record<string, [name: keyof typeof EXTRAS, on: unknown, off: unknown]>
 * }>}
 */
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
      "Team Up": { variant: "team_up" },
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
      "Only points win": ["points_only", true, false],
      "Deck thinning": ["thinning", true, false],
      Forfeits: ["forfeit", true, false],
    },
  },
};
/** @type {Record<number, string>} */
const LEVEL_NOTES = { 1: ": beginner", 10: ": strongest" };
const NAMED = "named ";
const SITTERS = [
  ["here", "Human, here"],
  ...(isRemote ? [["invited", "Human, by link"]] : []),
  ...Array.from({ length: 10 }, (_, below) => below + 1).map((level) => [
    `${level}`,
    `Bot, level ${level}${LEVEL_NOTES[level] ?? ""}`,
  ]),
];

/** @param {string} sitter */
const isHuman = (sitter) => sitter === "here" || sitter === "invited";

/** A program's own bot comes with its save only to a server that has it. @param {App.BotSeat?} [bot] */
function savedSitter(bot) {
  if (bot && ["search", "greedy", "random"].includes(bot.kind)) return `${bot.level ?? "saved"}`;
  return SITTERS.find(([value]) => bot && value === NAMED + bot.kind)?.[0] ?? "here";
}

/** Adds the bots of the server's operator. Returns whether any are new. */
async function learnNamedBots() {
  const { names } = await ask("bots").catch(() => ({ names: [] }));
  const fresh = names.filter((name) => !SITTERS.some(([value]) => value === NAMED + name));
  SITTERS.push(...fresh.map((name) => [NAMED + name, `Bot: ${name}`]));
  return fresh.length > 0;
}

/** The form's values for the seats of a save. @param {Loaded?} file */
const savedSeats = (file) =>
  Object.fromEntries(
    (file?.bots ?? []).flatMap((bot, seat) => [
      [`seat${seat}`, savedSitter(bot)],
      [`name${seat}`, file?.names?.[seat] ?? ""],
    ]),
  );

/**
 * @param {string} label @param {string} name @param {string[][]} entries @param {string} chosen
 * @param {App.Child[]} more
 */
function choice(label, name, entries, chosen, ...more) {
  const options = entries.map(([value, text]) =>
    html("option", { value, selected: value === chosen }, text),
  );
  const id = `choose-${name}`;
  const select = html("select", { id, name, "data-key": name }, options);
  return html("div", { class: "field" }, html("label", { for: id }, label), select, more);
}

/** @param {number} seat @param {Form} was @param {Loaded?} file */
function seatField(seat, was, file) {
  const bot = file?.bots?.[seat];
  const saved = bot && savedSitter(bot) === "saved" ? [["saved", `The saved ${botOf(bot)}`]] : [];
  const sitters = [...SITTERS, ...saved];
  const [sitter] = sitters.find(([value]) => value === was[`seat${seat}`]) ?? [seat ? "3" : "here"];
  const name = html("input", {
    name: `name${seat}`,
    maxlength: 40,
    placeholder: "Name",
    "aria-label": `Name ${seat + 1}`,
    value: was[`name${seat}`] ?? (seat === 0 ? habits().name : ""),
  });
  return choice(`Seat ${seat + 1}`, `seat${seat}`, sitters, sitter, sitter === "here" && name);
}

/** @param {Form} was @param {Loaded?} file */
function settings(was, file) {
  if (file?.outcome) return null;
  const game = GAMES[was.game];
  const variant = game.variants[was.variant] ?? Object.values(game.variants)[0];
  const counts = variant.variant === "team_up" ? [4, 6] : game.players;
  const players =
    file?.bots?.length ?? counts.find((count) => `${count}` === was.players) ?? counts[0];
  const seats = Array.from({ length: players }, (_, seat) => seatField(seat, was, file));
  if (file?.resume) return seats;
  /** @param {(string | number)[]} values */
  const own = (values) => values.map((value) => [`${value}`, `${value}`]);
  const extras = Object.entries(game.extras).map(([label, [name]]) => {
    const box = html("input", { type: "checkbox", name, "data-key": name, checked: name in was });
    return html("label", {}, box, html("span", {}, label, html("small", {}, EXTRAS[name])));
  });
  return [
    choice("Variant", "variant", own(Object.keys(game.variants)), was.variant),
    choice("Players", "players", own(counts), String(players)),
    html("small", { class: "wide" }, VARIANTS[Object.values(variant)[0]]),
    seats,
    extras.length > 0 && html("div", { class: "extras wide" }, extras),
  ];
}

/**
 * @param {string} game @param {object} start @param {string[]} sitters
 * @param {{ names?: (string | null)[], file?: Loaded?, kept?: { learnt: string[] } }} more
 */
async function begin(game, start, sitters, { names, file, kept }) {
  const isAsSaved = sitters.map(
    (sitter, seat) => file?.bots && sitter === savedSitter(file.bots[seat]),
  );
  const bots = sitters.map((sitter, seat) => {
    if (isHuman(sitter)) return null;
    if (isAsSaved[seat]) return file?.bots?.[seat];
    const bot = sitter.startsWith(NAMED)
      ? { kind: sitter.slice(NAMED.length) }
      : { level: Number(sitter) };
    return { ...bot, turn_seconds: GAMES[game].turnSeconds };
  });
  const seats = {
    // A save brings its own seats, unless they have been changed.
    ...(!isAsSaved.every(Boolean) && { bots }),
    names: names?.map((name, seat) => name ?? (isAsSaved[seat] ? file?.names?.[seat] : null)),
  };
  const request = {
    game,
    ...start,
    ...seats,
    invite: sitters.includes("invited"),
    takebacks: true,
  };
  const { id, tokens, invitations } = await ask("create", {}, request);
  remember(id, { tokens, invitations, ...kept });
  for (const [seat, sitter] of sitters.entries()) {
    const invitation = invitations[seat];
    if (sitter === "here" && invitation) await attempt(() => accept(id, invitation));
  }
  location.hash = `game=${id}`;
}

/** @param {Form} form @param {Loaded?} file */
async function create(form, file) {
  if (file?.outcome) return begin(file.game, { resume: file.resume }, [], {});
  const [game, players] = [GAMES[form.game], file?.bots?.length ?? Number(form.players)];
  /** @param {string} field */
  const each = (field) => Array.from({ length: players }, (_, seat) => form[field + seat]);
  if (each("seat").find(isHuman) === "invited")
    return notify("the first human seat is yours, so it cannot be by link");
  /** @type {Record<string, unknown>} */
  const options = { players, ...game.variants[form.variant], card_set: file?.card_set };
  for (const [name, on, off] of Object.values(game.extras)) options[name] = name in form ? on : off;
  if (options.points_only) options.victory_points = 7;
  if ("name0" in form && !file?.resume) keepHabits({ name: form.name0 });
  const start = file?.resume ? { resume: file.resume } : { options };
  return begin(form.game, start, each("seat"), { names: each("name"), file });
}

/** @param {HTMLElement} page */
export function showStart(page) {
  /** @type {Loaded?} */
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
      once(() =>
        begin(name, guide, ["here", "1"], { names: [habits().name, null], kept: { learnt: [] } }),
      ),
    ),
  );
  const fields = html("div", { class: "fields" });
  const start = html("button", { class: "primary" }, "Start the game");
  const form = html("form", {}, html("div", { class: "picks" }, picks, guides), fields);
  const values = () => /** @type {Form} */ (Object.fromEntries(new FormData(form)));
  const draw = (changes = {}) => fill(fields, settings({ ...values(), ...changes }, file));
  /** @param {() => Promise<unknown>} action */
  const once = async (action) => {
    if (start.disabled) return;
    start.disabled = true;
    await attempt(action);
    start.disabled = false;
  };
  const files = fileFields((loaded) => {
    if (file?.resume && !loaded?.resume) fill(fields); // A save's seats go with it.
    file = loaded;
    for (const radio of picks.flatMap((pick) => [...pick.querySelectorAll("input")])) {
      if (file) radio.checked = radio.value === file.game;
      radio.disabled = file !== null && !radio.checked;
    }
    draw(savedSeats(file));
  });
  form.append(...files.elements, start);
  form.onchange = (event) => void (targetOf(event).matches("select, [type=radio]") && draw());
  form.onsubmit = (event) => {
    event.preventDefault();
    once(async () => (await files.isReady()) && create(values(), file));
  };
  draw();
  if (isRemote) learnNamedBots().then((areNew) => areNew && draw());
  const note = isRemote
    ? ["Writing a frontend? See the ", html("a", { href: "docs" }, "routes"), "."]
    : "Your games are kept in this browser alone.";
  fill(page, html("h1", {}, "What shall we play?"), form, gameList(), html("footer", {}, note));
}
