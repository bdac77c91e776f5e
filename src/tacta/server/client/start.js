// The pages before a game: setting one up, and accepting an invitation.
import { call, pathOf } from "./api.js";
import { optionsOf, titleOf, warningsOf } from "./describe.js";
import { attempt, button, fill, html, notify } from "./dom.js";
import { holdings, knownGames, remember } from "./wallet.js";

const GAMES = {
  tacta: {
    pitch: "Match the shapes on your cards' edges. Cover their dots and keep yours in sight.",
    players: [2, 3, 4, 5, 6],
    seconds: 0.6,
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
    seconds: 0.25, // A turn is many small decisions.
    variants: { "One battle": { battles: 1 }, "A war of three battles": { battles: 3 } },
    extras: {
      "Advanced game": ["advanced", true, false],
      "Victory points": ["victory_points", 7, null],
      "Deck thinning": ["thinning", true, false],
      Forfeits: ["forfeit", true, false],
    },
  },
};
const SITTERS = {
  here: "Human, here",
  invited: "Human, by link",
  search: "Bot: strong",
  greedy: "Bot: medium",
  random: "Bot: easy",
};
const RECENT_GAMES = 6;

function choice(label, name, entries, chosen) {
  const options = entries.map(([value, text]) =>
    html("option", { value, selected: String(value) === chosen }, text),
  );
  const id = `choose-${name}`;
  const select = html("select", { id, name, "data-key": name }, options);
  return html("div", { class: "field" }, html("label", { for: id }, label), select);
}

function settings(form) {
  const was = new FormData(form);
  const game = GAMES[was.get("game")];
  const players = game.players.find((count) => count === Number(was.get("players"))) ?? 2;
  const own = (values) => values.map((value) => [value, value]);
  const seats = Array.from({ length: players }, (_, seat) => {
    const sitter = was.get(`seat${seat}`) ?? (seat === 0 ? "here" : "search");
    return choice(`Seat ${seat + 1}`, `seat${seat}`, Object.entries(SITTERS), sitter);
  });
  const extras = Object.entries(game.extras).map(([label, [name]]) => {
    const box = html("input", { type: "checkbox", name, "data-key": name, checked: was.has(name) });
    return html("label", {}, box, label);
  });
  return [
    choice("Variant", "variant", own(Object.keys(game.variants)), was.get("variant")),
    choice("Players", "players", own(game.players), String(players)),
    seats,
    extras.length > 0 && html("div", { class: "extras" }, extras),
  ];
}

async function create(data) {
  const game = GAMES[data.get("game")];
  const players = Number(data.get("players"));
  const sitters = Array.from({ length: players }, (_, seat) => data.get(`seat${seat}`));
  const isHuman = (sitter) => sitter === "here" || sitter === "invited";
  const options = { players, ...game.variants[data.get("variant")] };
  for (const [name, on, off] of Object.values(game.extras))
    options[name] = data.has(name) ? on : off;
  const body = {
    game: data.get("game"),
    options,
    bots: sitters.map((kind) => (isHuman(kind) ? null : { kind, seconds: game.seconds })),
    invite: sitters.includes("invited"),
  };
  if (sitters.find(isHuman) === "invited") {
    return notify("the first human seat is yours, so it cannot be by link");
  }
  const { id, tokens, invitations } = await call("", { body });
  remember(id, { tokens, invitations });
  for (const [seat, sitter] of sitters.entries()) {
    if (sitter === "here" && invitations[seat]) await accept(id, invitations[seat]);
  }
  location.hash = `game=${id}`;
}

async function accept(id, invitation) {
  const { seat, token } = await call(`${pathOf(id)}/join`, { body: { invitation } });
  const { tokens, invitations } = holdings(id);
  tokens[seat] = token;
  invitations[seat] = null;
  remember(id, { tokens, invitations, accepted: invitation });
}

function recentGames() {
  const games = knownGames().filter((game) => game.title);
  const rows = games.slice(0, RECENT_GAMES).map(({ id, title, time }) => {
    const when = new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    return html("li", {}, html("a", { href: `#game=${id}` }, title), html("small", {}, when));
  });
  return rows.length > 0 && [html("h2", {}, "Your games"), html("ul", { class: "recent" }, rows)];
}

export function showStart(page) {
  const picks = Object.entries(GAMES).map(([name, { pitch }]) =>
    html(
      "label",
      { class: ["pick", `pick-${name}`] },
      html("input", { type: "radio", name: "game", value: name, checked: name === "tacta" }),
      html("strong", {}, name.toUpperCase()),
      html("span", {}, pitch),
    ),
  );
  const fields = html("div", { class: "fields" });
  const start = html("button", { class: "primary" }, "Start the game");
  const form = html("form", {}, html("div", { class: "picks" }, picks), fields, start);
  form.onchange = ({ target }) => {
    if (["game", "players"].includes(target.name)) fill(fields, settings(form));
  };
  form.onsubmit = async (event) => {
    event.preventDefault();
    start.disabled = true;
    await attempt(() => create(new FormData(form)));
    start.disabled = false;
  };
  fill(fields, settings(form));
  page.className = "sheet";
  fill(
    page,
    html("h1", {}, "What shall we play?"),
    form,
    recentGames(),
    html("footer", {}, "Writing a frontend? See the ", html("a", { href: "docs" }, "routes"), "."),
  );
}

/** It waits for a click, so that a chat program's preview cannot use up the invitation. */
export async function showInvitation(page, id, invitation) {
  const enter = () => location.replace(`#game=${id}`);
  if (holdings(id).accepted === invitation) return enter();
  const { setup } = await call(pathOf(id));
  const take = () => attempt(() => accept(id, invitation).then(enter));
  page.className = "sheet";
  fill(
    page,
    html("h1", {}, `You are invited to play ${titleOf(setup)}`),
    html("p", {}, optionsOf(setup)),
    warningsOf(setup).map((warning) => html("p", { class: "warning" }, warning)),
    html("p", {}, "The link works once. This browser will remember your seat."),
    html(
      "div",
      { class: "row" },
      button("Take the seat", take, { class: "primary" }),
      button("Just watch", enter),
    ),
  );
}
