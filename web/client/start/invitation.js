// Accepting an invitation.
import { button, fill, html, listed } from "../../boards/dom.js";
import { called } from "../../boards/players.js";
import { ask } from "../backend.js";
import { optionsOf, rulesOf, titleOf, warningsOf } from "../describe.js";
import { attempt } from "../notices.js";
import { habits, holdings, keepHabits, remember } from "../remembered.js";

/**
 * The token is made here and kept before it is sent, so a lost answer loses nothing.
 * @param {string} id @param {string} invitation @param {string} [name]
 */
export async function accept(id, invitation, name) {
  const { joining = {} } = holdings(id);
  const words = crypto.getRandomValues(new Uint32Array(6));
  joining[invitation] ??= [...words].map((word) => word.toString(16).padStart(8, "0")).join("");
  remember(id, { joining });
  const { seat, token } = await ask(
    "join",
    { id },
    { invitation, name, token: joining[invitation] },
  );
  const { tokens } = holdings(id);
  tokens[seat] = token;
  remember(id, { tokens });
}

/**
 * It waits for a click, so that a chat program's preview cannot use up the invitation.
 * @param {HTMLElement} page @param {string} id @param {string} invitation
 */
export async function showInvitation(page, id, invitation) {
  const enter = () => location.replace(`#game=${encodeURIComponent(id)}`);
  const { tokens, invitations, joining, accepted } = holdings(id);
  if (accepted === invitation || tokens.includes(joining?.[invitation] ?? "")) return enter();
  const state = await ask("state", { id });
  const { setup, players } = state;
  const isSeated = tokens.some(Boolean);
  const name = html("input", { maxlength: 40, value: isSeated ? "" : habits().name });
  const take = async () => {
    await accept(id, invitation, name.value);
    if (!isSeated) keepHabits({ name: name.value });
    enter();
  };
  const warnings = [
    ...warningsOf(setup),
    isSeated &&
      (invitations.includes(invitation)
        ? "This is your own invitation. Send it to your friend: it works once, so if you take the seat, they cannot."
        : "This browser already has a seat in this game. If you take this one too, both share one screen."),
    !players.some(({ invited }) => invited) &&
      !joining?.[invitation] &&
      "Every seat has been taken. If one of them should be yours, ask the host to invite you again.",
  ];
  const others = [...players.keys()].filter((seat) => !players[seat].invited);
  /** @param {string} label @param {string} [style] */
  const takeSeat = (label, style) => button(label, () => attempt(take), { class: style });
  fill(
    page,
    html("h1", {}, `You are invited to play ${titleOf(setup)}`),
    html(
      "p",
      {},
      `${optionsOf(setup)}, with ${listed(others.map((seat) => called(state, seat)))}.`,
    ),
    html("p", { class: "faint" }, rulesOf(setup).join(" ")),
    warnings.filter(Boolean).map((warning) => html("p", { class: "warning" }, warning)),
    html("label", { class: "field" }, "Your name", name),
    html("p", {}, "The link works once. This browser will remember your seat."),
    html(
      "div",
      { class: "row" },
      isSeated
        ? [button("Back to my game", enter, { class: "primary" }), takeSeat("Play both seats here")]
        : [takeSeat("Take the seat", "primary"), button("Just watch", enter)],
    ),
  );
}
