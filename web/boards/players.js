// Words for who plays a game, and how it ended.
import { listed } from "./dom.js";

/** @type {Record<string, string>} */
const REASONS = {
  resigned: "by resignation",
  walls: "by breaking the last wall",
  crown: "by holding a Crown",
  empty_field: "by clearing the field",
  victory_points: "on victory points",
  forfeit: "by a forfeit",
  ransom: "as a Crown cannot be ransomed",
  most_wins: "on battles won, as the last was drawn",
  stalemate: "after a stalemate",
  turn_limit: "at the turn limit",
};

/** @param {App.GameState} state @param {number} seat */
export const colourOf = ({ view }, seat) =>
  (view.game === "tactica" ? view.sides : view.seats)[seat].name;

/** @param {App.GameState} state @param {number} seat */
export const classOf = ({ view }, seat) =>
  view.game === "tacta" ? view.seats[seat].colour : `side-${seat}`;

/** "Ann (Blue)", or "Blue". @param {App.GameState} state @param {number} seat */
export function called(state, seat) {
  const { name } = state.players[seat];
  return name ? `${name} (${colourOf(state, seat)})` : colourOf(state, seat);
}

/** What the mover must do, without its name. @param {App.TacticaView} view */
export const dutyOf = ({ prompt }) => `${prompt.replace(/^\S+ must /, "")}.`;

/** @param {App.BotSeat} bot */
export const botOf = ({ kind, level }) => (level ? `level ${level} bot` : `${kind} bot`);

/** The words beside a seat's colour. @param {App.GameState} state @param {number} seat */
export function sitterOf(state, seat) {
  const [{ name, invited, resigned }, bot] = [state.players[seat], state.setup.bots[seat]];
  const role = resigned ? "resigned" : bot ? botOf(bot) : invited && "has not joined";
  return [name, role || (!name && seat === state.seat && "you")].filter(Boolean).join(", ");
}

/** The figures that decided a war, the winner's first. @param {App.TacticaView} view */
function scoreOf({ outcome, sides, stalemate }) {
  /** @param {number} team */
  const hasWon = (team) => Number(team === sides[outcome?.winners[0] ?? 0].team);
  const teams = [...new Set(sides.map(({ team }) => team))].sort((a, b) => hasWon(b) - hasWon(a));
  const members = teams.map((team) => sides.filter((side) => side.team === team));
  const points = members.map(([{ points, seat }]) => points?.total ?? stalemate?.points[seat]);
  if (outcome?.reason === "victory_points") return `, ${points.join(" to ")}`;
  if (!stalemate || !["stalemate", "turn_limit"].includes(outcome?.reason ?? "")) return "";
  const hostages = members.map((team) => team.flatMap((side) => side.hostages).length);
  return `: hostages ${hostages.join(" to ")}, points ${points.join(" to ")}`;
}

/** @param {App.GameState} state */
export function resultOf(state) {
  const { view } = state;
  const { winners = [], reason = "" } = view.outcome ?? {};
  if (winners.length === 0) return "The game is drawn.";
  const names = listed(winners.map((seat) => called(state, seat)));
  const how = reason in REASONS ? ` ${REASONS[reason]}` : "";
  const score = view.game === "tactica" ? scoreOf(view) : "";
  return `${names} ${winners.length === 1 ? "wins" : "win"}${how}${score}!`;
}
