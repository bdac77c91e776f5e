// Words for how a game was set up, and how it stands.
import { capital, counted, listed } from "../boards/dom.js";
import { botOf, called, colourOf, resultOf } from "../boards/players.js";

export const VARIANTS = {
  standard: "Each player lays all 18 cards of their colour.",
  quick: "Only one or two suits are used, so the game is short.",
  limited_space: "Three rounds, one for each suit, each on a fresh table. The scores add up.",
  sabotage:
    "You keep one suit of your colour, and pass the other to the next player. Dots score for the colour printed, so lay a rival's cards where they will be covered.",
  team_up:
    "Partners sit opposite each other, and have half of one colour's cards each. Dots score by colour, so they win together.",
  1: "A single battle decides.",
  3: "Three battles, of which the last alone decides the war. The first two win or lose you troops, walls and landmarks for it.",
};

export const EXTRAS = {
  advanced: "Pairs of tactics cards combine into weather, or into a spire for a creature.",
  victory_points: "Holding landmarks, enemy walls or an enemy's Crown can win a battle.",
  points_only: "A battle is won by victory points, and not by a Crown or an empty field.",
  thinning: "Before a battle, you may throw cards out of your deck for good.",
  forfeit: "After each turn, you may give up the battle to save your army.",
};

/** @param {App.Setup} setup */
export const titleOf = (setup) => setup.game.toUpperCase();

/** @param {App.Setup} setup */
export function optionsOf(setup) {
  const { game, options } = /** @type {App.FullSetup} */ (setup);
  const kind =
    game === "tacta"
      ? [capital(options.variant.replace("_", " "))]
      : [
          counted(options.battles, "battle"),
          options.advanced && "advanced",
          options.victory_points &&
            `${options.points_only ? "only " : ""}${options.victory_points} points win`,
        ];
  return [...kind, counted(options.players, "player")].filter(Boolean).join(" · ");
}

/** @param {App.Setup} setup */
export function rulesOf(setup) {
  const { game, options } = /** @type {App.FullSetup} */ (setup);
  return [
    VARIANTS[game === "tacta" ? options.variant : options.battles],
    ...Object.entries(EXTRAS).flatMap(([name, text]) => (Reflect.get(options, name) ? [text] : [])),
  ];
}

/**
 * What the creator knows or chose that the other players may not expect.
 * @param {App.Setup} setup
 */
export const warningsOf = (setup) =>
  [
    setup.seed_given && "The creator chose the seed or the save, and can know every hidden card.",
    setup.decks_given && "The creator chose the decks.",
    setup.card_set_given && "This game has its own card set.",
  ].filter(Boolean);

/** A line of "Your games". @param {App.GameState} state @param {number[]} held */
export function summaryOf(state, held) {
  const { setup, players, to_move: mover } = state;
  const shown = [...players.keys()].filter((seat) => held.length !== 1 || seat !== held[0]);
  const names = shown.map(
    (seat) =>
      players[seat].name ?? (setup.bots[seat] ? botOf(setup.bots[seat]) : colourOf(state, seat)),
  );
  const isYours = mover !== null && held.includes(mover) && !setup.bots[mover];
  const waiting =
    mover !== null &&
    (isYours && held.length === 1 ? "Your move" : `${called(state, mover)} to move`);
  return {
    title: `${titleOf(setup)} · ${optionsOf(setup)}`,
    opponents: held.length === 1 ? `Against ${listed(names)}` : capital(listed(names)),
    standing: waiting || resultOf(state),
    isYours,
    isOver: mover === null,
    time: 1000 * state.moved_at,
  };
}
