// What `load()` gives.
export { BatchSearch } from "./batch.js";
export { Bot, Search, newBot, review, startReview } from "./bots.js";
export { CardSet } from "./card_set.js";
export { FormatError, IllegalMoveError, MatchError, OptionError, TactaError } from "./errors.js";
export { Game } from "./game.js";
export * as hex from "./hex.js";
export { Match, newMatch } from "./match.js";
export { memoryBytes, version } from "./native.js";
export { OnnxNetwork } from "./onnx.js";
export { fromCode, fromPosition, loadGame, newGame } from "./starting.js";
export { Table } from "./table.js";
export { Tacta } from "./tacta.js";
export { Tactica } from "./tactica.js";
