// Words for how a game was set up.
import { capital, counted } from "./dom.js";

export const titleOf = (setup) => setup.game.toUpperCase();

export function optionsOf({ game, options }) {
  const kind =
    game === "tacta"
      ? [capital(options.variant)]
      : [
          counted(options.battles, "battle"),
          options.advanced && "advanced",
          options.victory_points && `${options.victory_points} points win`,
        ];
  return [...kind, counted(options.players, "player")].filter(Boolean).join(" · ");
}

/** What the creator knows or chose that the other players may not expect. */
export const warningsOf = (setup) =>
  [
    setup.seed_given && "The creator chose the seed, and can know every hidden card.",
    setup.decks_given && "The creator chose the decks.",
    setup.card_set_given && "This game has its own card set.",
  ].filter(Boolean);
