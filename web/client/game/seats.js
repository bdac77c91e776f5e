// The dialog of who plays: names, links, and leaving a seat.
import { button, capital, fill, html } from "../../boards/dom.js";
import { botOf, classOf, colourOf } from "../../boards/players.js";
import { isRemote } from "../backend.js";
import { confirmThen, openDialog } from "../dialogs.js";
import { attempt } from "../notices.js";
import { holdings, remember } from "../remembered.js";

const STAND_IN = { level: 5, turn_seconds: 1 };
const THIS_COMPUTER = ["127.0.0.1", "localhost", "[::1]"];

/** @param {string} label @param {string} value */
export function copyRow(label, value) {
  const input = html("input", { readonly: true, value, "aria-label": label, "data-key": label });
  input.onfocus = () => input.select();
  const copy = button("Copy", async () => {
    input.focus();
    // Only a secure page has the clipboard API, and a server on the home network is not one.
    await (navigator.clipboard?.writeText(value) ?? document.execCommand("copy"));
    copy.textContent = "Copied";
  });
  copy.dataset.key = `copy ${label}`;
  return html("div", { class: "field" }, label, html("div", { class: "row" }, input, copy));
}

/** @param {string} label @param {Record<string, string>} parameters */
const linkRow = (label, parameters) =>
  copyRow(label, new URL(`#${new URLSearchParams(parameters)}`, location.href).href);

/** @param {App.Session} session @param {number} seat */
function standingOf({ state, held, id }, seat) {
  const [{ invited, resigned }, bot] = [state.players[seat], state.setup.bots[seat]];
  if (resigned) return "has resigned";
  if (bot) return `is played by a ${botOf(bot)}`;
  if (invited) return "has not joined yet";
  if (held.includes(seat)) return "plays here";
  return holdings(id).invitations[seat] ? "has joined, and the link is used" : "has joined";
}

export class SeatsDialog {
  #session;
  #content = html("div");
  #drawn = "";
  /** The other seats that this browser may invite again. @type {number[]} */
  #invitable = [];

  /** @param {App.Session} session */
  constructor(session) {
    this.#session = session;
  }

  open() {
    openDialog("Players", this.#content);
    this.show();
  }

  async show() {
    if (!this.#content.isConnected) return;
    this.#draw();
    const { held, id } = this.#session;
    if (held.length === 0 || !holdings(id).invitations.some(Boolean)) return;
    const { seats } = await this.#session
      .ask("invitable", {}, held[0])
      .catch(() => ({ seats: [] }));
    this.#invitable = seats;
    this.#draw();
  }

  #draw() {
    const { state, held, id } = this.#session;
    const key = JSON.stringify([
      state.revision,
      held,
      !state.view.outcome,
      holdings(id).invitations,
      this.#invitable,
    ]);
    if (key === this.#drawn) return;
    this.#drawn = key;
    const advice =
      "These links work on this computer only. For others, start the server with --host.";
    fill(
      this.#content,
      html(
        "ul",
        {},
        [...state.players.keys()].map((seat) => this.#drawSeat(seat)),
      ),
      isRemote && linkRow("To watch", { game: id }),
      isRemote &&
        THIS_COMPUTER.includes(location.hostname) &&
        html("p", { class: "faint" }, advice),
    );
  }

  /** @param {number} seat */
  #drawSeat(seat) {
    const { state, held, id } = this.#session;
    const [colour, { name, invited, resigned }] = [colourOf(state, seat), state.players[seat]];
    const invitation = invited && holdings(id).invitations[seat];
    const isFree = !state.view.outcome && !resigned;
    return html(
      "li",
      { class: ["seat", classOf(state, seat)] },
      html(
        "p",
        {},
        html("strong", {}, colour),
        name && ` (${name})`,
        ` ${standingOf(this.#session, seat)}.`,
      ),
      invitation && linkRow(`To play as ${colour} (works once)`, { game: id, invitation }),
      isFree &&
        html(
          "div",
          { class: "row" },
          held.includes(seat) && this.#ownTools(seat),
          this.#inviter(seat),
        ),
    );
  }

  /** @param {number} seat */
  #ownTools(seat) {
    const session = this.#session;
    const { state } = session;
    /** @param {string} label @param {() => unknown} act */
    const tool = (label, act) => button(label, act, { "data-key": `${label} ${seat}` });
    /** @param {App.BotRequest?} bot */
    const handOver = (bot) => () => session.amend("handOver", { bot }, seat);
    const sequel = state.players.length > 2 ? " While others play on, a bot makes your moves." : "";
    const resign = () =>
      confirmThen(
        "Resign",
        `${colourOf(state, seat)} gives up the whole game, for good.${sequel}`,
        async () => {
          await session.amend("resign", {}, seat);
          this.#content.closest("dialog")?.close();
        },
      );
    return [
      html("input", {
        value: state.players[seat].name,
        maxlength: 40,
        placeholder: "Name",
        "aria-label": `${colourOf(state, seat)}'s name`,
        "data-key": `name ${seat}`,
        onchange: (/** @type {{ target: HTMLInputElement }} */ { target }) =>
          session.amend("name", { name: target.value }, seat),
      }),
      state.setup.bots[seat]
        ? tool("Take the seat back", handOver(null))
        : tool("Hand to a bot", handOver(STAND_IN)),
      tool("Resign", resign),
    ];
  }

  /** @param {number} seat */
  #inviter(seat) {
    const session = this.#session;
    const { held, id } = session;
    const isOwn = held.includes(seat);
    if (!holdings(id).invitations[seat] || !(isOwn || this.#invitable.includes(seat))) return null;
    const invite = async () => {
      const answer = await attempt(() => session.ask("invite", { seat }, isOwn ? seat : held[0]));
      if (!answer) return;
      session.giveUpToken(seat);
      const { tokens, invitations } = holdings(id);
      [tokens[seat], invitations[seat]] = [null, answer.invitation];
      remember(id, { tokens, invitations });
      await session.catchUp();
    };
    const loser = isOwn ? "this browser" : "whoever has the old link or has used it";
    const ask = () => confirmThen("Make a new link", `${capital(loser)} loses the seat.`, invite);
    return button("Invite again", ask, { "data-key": `invite ${seat}` });
  }
}
