// What a new player of TACTICA is told, and when.
import { VARIANTS } from "../describe.js";

// One battle, from a position with two small armies close together. `tacta.from_code` reads it.
export const GUIDE = {
  resume:
    "tactica-2-hwHHxCjO6Yrs5m4Y2byZWZpRXQ0hWau5WaudWeAB3bzlGdp9mbHGO2Vmczl2buNy5N4oLt3cbufOwxWY5VmczNyRswojO2KbuJQhRmdh52YlRWc2l2Y09mc59Fcvlmb0NHOm9mcmVWa0FEdolmbulmbnliZpJ3c0BjYhRHdsV2EE6qTO3G5IXZzVHb0NnBFzSTu5obgCcoF2cl1lclNmc1lGdtVmb0hIrsxSbu0eztSITuwuzE2Y0lmdlNwhu3-qt3srsBYhNGdp9mbz9FblZGdDkYLM3Irtwkbt5M4cXZhRHalJHOwVmbklmbndw5t6obs3arMUmLNyKbOLOqUnbpR3ce8hINyGgMWYyRWJm92b0NQrM8sYop-QkGZzGIjFmckVTYyNGalJ3AtywziZG6DRakNegMWYyRWRjhWYtBXav52AtywzihGjgWYuRmFlY2bvRXLwJXZzNHBu0YrMTKxs3ejuiGTu3mbOxe7uWQ7N5mrsWmLM7KjMkclNXdwBHb5ZAht3mjOPDlY2bvRXJm92b0ViZv9GdlY2bvRXJm92b0V0Yy92czJ2b3V0Yy92czJ2b3VTYyNGalJXNhJ3YoVmctg2byNXZNRWazVmbnF2Zl1EZpNXZudWYnVWLwJXZzNXLwJXZzNXLzFmdlRWHzBXedMHc5VicvVHdtMmcvdnbl7CjN2mzFLmYGLmYILmYKLmYMLmYOEdyFWaulmbndBSuymrO4gjt8Ggw2bzR3AJ2CzNyaLM5WbuZOqUnbpR3cW8hINyGmRGLM5IrEze7N6GoVGeWMZYqPEpR2wNyYhJHZFNmcvN3ci92dD0KDPLmMMEBtwcjMDIwlGbl5QLwJXZzNHSuymrO4gjt8Mgw2bzRnzhSM7t3orEze7N6Kxs3ejuSM7t3orEze7N6Kxs3ejuSM7t3oroxk7t5mTs3uroxk7t5mTs3urmwkbM0KTuaCTuxQrM5qJM5GDtykroxQLs2gLt3crF0eTu5KrF0eTu5KrJySbuyc7swOrsmILt5KztzC7syaBO5Kbu5aBO5Kbu5aZuwsrMyaZuwsrMy6YO4yrj5gLvSk7t6orlxk7t7crcXYsx2cuYxshZsY2wQWMbYKLmNMmFzGmDRnchlmbp52ZXgkrs5qDO4YLvBIs92c0NQitwcjs2CTu1mbGA1K64GA",
};

export const KEYS = {
  Arrows: "Go between units and glowing hexes",
  Enter: "Choose",
  Tab: "Cards and buttons",
  E: "Go to the button that ends the phase",
  Escape: "Put a unit or card back",
};

/** @type {(decision: App.TacticaDecision) => (state: App.TacticaState) => boolean} */
const asked = (decision) => (state) => state.view.decision === decision;
/** @type {(kind: App.TacticaMoveKind) => (state: App.TacticaState) => boolean} */
const offered = (kind) => (state) => state.moves.some((move) => move.kind === kind);
/** @type {(name: keyof App.TacticaOptions) => (state: App.TacticaState) => boolean} */
const option = (name) => (state) => Boolean(state.setup.options[name]);
/** @param {App.TacticaState} state */
const ownUnits = ({ view, actor }) => view.units.filter(({ seat }) => seat === actor);

/** @type {App.Lesson<App.TacticaState>[]} */
export const LESSONS = [
  {
    name: "goal",
    applies: ({ setup }) => !setup.options.points_only,
    when: () => true,
    text: "Win a battle by capturing every enemy on the field, by holding their Crown for a turn, or by breaking all their walls. Each turn you draw, muster, move and fight. Tap any card or unit to read it: that plays nothing. Hint shows a good order.",
  },
  { name: "war", applies: ({ view }) => view.battles > 1, when: () => true, text: VARIANTS[3] },
  {
    name: "crown",
    when: ({ view, advice }) =>
      advice.captured_crowns.length > 0 || view.units.some(({ card }) => card === "crown"),
    text: "A captured Crown must be rescued in the very next turn, or its side loses the battle. A unit at the captor's wall rescues one hostage at random.",
  },
  {
    name: "landmark",
    when: asked("landmark"),
    text: "A landmark blocks its hex, and makes the ground around it high (pale) or low (blue). Changing level slows a unit. Tap a glowing hex, then choose high or low.",
  },
  {
    name: "thin",
    applies: option("thinning"),
    when: asked("thin"),
    text: "Thinning throws cards away for the whole war, so that you draw the others sooner. If in doubt, keep every card.",
  },
  {
    name: "draw",
    when: asked("draw"),
    text: "Choose how many troops and tactics cards to draw. You need troops most: a side with no unit on the field at the end of a turn loses the battle.",
  },
  {
    name: "combine",
    applies: option("advanced"),
    when: asked("combine"),
    text: "A combination spends the tactics cards that it names, and nobody can counter it. Press one's button to read its cost and effect.",
  },
  {
    name: "muster",
    when: offered("muster"),
    text: "To muster, tap a troop card and then a glowing hex by your walls, or drag it there. A unit at your wall can be trained instead. The first turn has extra actions.",
  },
  {
    name: "move",
    when: (state) => asked("movement")(state) && offered("select")(state),
    text: "To move, tap a ringed unit and then a glowing hex, or drag it. Its red number is offence and its blue one defence. A move ends on coming next to an enemy.",
  },
  {
    name: "locked",
    when: (state) => asked("movement")(state) && ownUnits(state).some(({ locked }) => locked),
    text: "A unit next to an enemy is locked, and cannot move without a card that disengages it.",
  },
  {
    name: "attack",
    when: (state) => asked("combat")(state) && offered("select")(state),
    text: "Each unit may attack once. Damage adds up, and a unit whose damage is greater than its defence is captured at the end of the turn, so it still strikes back. Tap an enemy to see every way to attack it.",
  },
  {
    name: "tactic",
    when: offered("play"),
    text: "You may play one tactics card in each phase. Those that you can play now have a gold edge; tap any other to see why not.",
  },
  {
    name: "counter",
    when: offered("counter"),
    text: "A counter cancels the card just played, and can itself be countered. Both cards are spent.",
  },
  {
    name: "ride",
    when: asked("follow"),
    text: "The rider's neighbours may follow it, each to a hex next to it. All may still take a move of their own afterwards.",
  },
  {
    name: "rescue",
    when: offered("rescue"),
    text: "A unit at an enemy's wall can free one of your hostages, picked at random. Tap that unit.",
  },
  {
    name: "points",
    applies: option("victory_points"),
    when: ({ view }) => view.turn > 0,
    text: "Points are counted afresh at the end of each turn: for each landmark with only your units beside it, for units at or on an enemy's wall, and for a captured Crown. Each side's panel lists its own.",
  },
  {
    name: "stalemate",
    applies: ({ view }) => view.stalemate !== undefined,
    when: ({ view }) => view.turn > 1 && view.turn + 3 > (view.stalemate?.turn ?? Infinity),
    text: "A house rule: if nothing is captured or destroyed for several turns, the battle ends. Whoever holds more hostages wins it, or else whoever has more points, such as one for each landmark with only their units beside it.",
  },
  {
    name: "discard",
    when: asked("discard"),
    text: "You may discard cards to make room for new ones. They come back only in the next battle. Tap those to discard.",
  },
  {
    name: "forfeit",
    applies: option("forfeit"),
    when: asked("forfeit"),
    text: "Forfeiting gives up this battle, and saves the troops that are not yet hostages for the next. Under the house rule of deserters, losing costs some troops all the same.",
  },
];
