// The buttons of a decision that need nothing to be picked first.
import { button, commit, counted, html } from "../dom.js";
import { groupBy } from "../groups.js";

const SHARE_OF_TROOPS = 2 / 3; // In a hand that can both muster and play cards.
/** @type {App.TacticaMoveKind[]} */
const NEED_NO_PICK = ["counter", "forfeit", "penalty", "lose", "target"];
const EMPTY_FIELD = "A side with no unit on the field at the end of a turn loses the battle.";

/** What a player may not see coming. @param {App.TacticaState} state @param {App.TacticaOrder} order */
function dangerOf({ view, actor, advice, seat: viewer }, { kind, moves }) {
  if (actor === null) return null;
  const army = view.units.filter(({ seat }) => seat === actor).length;
  const { hand } = view.sides[actor];
  // On a shared screen, the hand and its orders may be covered.
  const mayMuster =
    viewer !== actor ? hand.troops > 0 : advice.orders.some((order) => order.kind === "muster");
  if (kind === "forfeit")
    return view.battle === view.battles
      ? "This is the last battle, so you lose the war."
      : "You lose this battle, and the victor takes a card from one of your piles.";
  if (kind === "draw" && army + hand.troops === 0 && !moves[0].troops)
    return `You would have no troop to muster. ${EMPTY_FIELD}`;
  if (kind === "pass" && view.decision === "muster" && army === 0 && mayMuster)
    return `You have mustered nothing. ${EMPTY_FIELD}`;
  if (kind === "retreat" && army === 1) return `It is your last unit. ${EMPTY_FIELD}`;
  return null;
}

/**
 * @param {App.Host} host @param {App.TacticaState} state @param {App.TacticaOrder} order
 * @param {{ label?: string, before?: () => void, class?: string, "aria-label"?: string }} options
 */
export function offer(host, state, order, { label = order.label, before, ...attributes } = {}) {
  const play = () => {
    before?.();
    const danger = dangerOf(state, order);
    if (danger) host.confirmThen(order.label, danger, () => host.play(order));
    else host.play(order);
  };
  return commit(label, play, attributes);
}

/**
 * @param {App.Host} host @param {App.TacticaState} state @param {App.TacticaSide} side
 * @param {App.TacticaOrder[]} draws
 */
function drawDraws(host, state, { hand }, draws) {
  /** @param {App.TacticaOrder} order */
  const size = ({ moves: [{ troops = 0, tactics = 0 }] }) => troops + tactics;
  /** @param {App.TacticaOrder} order */
  const imbalance = (order) =>
    Math.abs(
      hand.troops +
        (order.moves[0].troops ?? 0) -
        SHARE_OF_TROOPS * (hand.troops + hand.tactics + size(order)),
    );
  const [usual, ...others] = draws.toSorted(
    (a, b) => size(b) - size(a) || imbalance(a) - imbalance(b),
  );
  const chooseOther = () => {
    const offers = others.map((order) => {
      const [{ troops, tactics }] = order.moves;
      const words = { label: `${troops}+${tactics}`, "aria-label": order.label };
      return offer(host, state, order, { ...words, before: () => dialog.close() });
    });
    const content = html("div", { class: "draws" }, offers);
    const dialog = host.openDialog("Draw troops + tactics", content, { closing: "Cancel" });
  };
  return [
    others.length > 0 && button("Other draws…", chooseOther),
    offer(host, state, usual, { class: "primary" }),
  ];
}

/** @param {App.Host} host @param {App.TacticaView} view @param {App.TacticaSide} side */
function openThinning(host, view, { pile }) {
  const piles = groupBy(pile.cards, (key) => key);
  const rows = [...piles].map(([key, { length }]) => {
    const counts = Array.from({ length: length + 1 }, (_, count) => html("option", {}, count));
    const label = `${view.cards[key].name} (of ${length})`;
    return html("label", { class: "row" }, html("select", { name: key }, counts), label);
  });
  const lost = () =>
    [...new FormData(form)].flatMap(([key, count]) => Array(Number(count)).fill(key));
  const thin = () => (dialog.close(), host.play({ notation: ["thin", ...lost()].join(" ") }));
  const agree = commit("Lose 0 cards", thin, { class: "danger", disabled: true });
  const onchange = () => {
    agree.disabled = lost().length === 0;
    agree.textContent = `Lose ${counted(lost().length, "card")}`;
  };
  const form = html("form", { class: "thinning", onchange }, rows);
  const note = "These cards are LOST for the whole war, so you draw the others sooner.";
  const dialog = host.openDialog("Thin the deck", [html("p", {}, note), form], {
    actions: agree,
    closing: "Cancel",
  });
}

/**
 * @param {App.Host} host @param {App.TacticaState} state
 * @param {(key: string) => void} pickCard
 */
export function drawPrompt(host, state, pickCard) {
  const { view, advice, actor } = state;
  if (actor === null) return null;
  /** @param {App.TacticaMoveKind[]} kinds */
  const ofKind = (...kinds) => advice.orders.filter(({ kind }) => kinds.includes(kind));
  const [pass] = ofKind("pass");
  const combinations = Object.entries(view.cards).filter(([, card]) => card.type === "combination");
  return [
    ofKind("draw").length > 0 && drawDraws(host, state, view.sides[actor], ofKind("draw")),
    ofKind("thin").length > 0 &&
      button("Thin the deck…", () => openThinning(host, view, view.sides[actor])),
    view.decision === "combine" &&
      state.seat === actor &&
      combinations.map(([key, { name }]) =>
        button(name, () => pickCard(key), {
          class: ofKind("combine").some(({ card }) => card === key) && "playable",
        }),
      ),
    ofKind(...NEED_NO_PICK).map((order) => !order.hex && offer(host, state, order)),
    pass && offer(host, state, pass, { class: "finish" }),
  ];
}
