/** Every error of the engine. `code` is stable; the message is for people. */
export class TactaError extends Error {
  override name = "TactaError";
  readonly code: string;

  constructor(message: string, code: string) {
    super(message);
    this.code = code;
  }
}

/** A move that the rules forbid. `code` names the rule, such as "game_over". */
export class IllegalMoveError extends TactaError {
  override name = "IllegalMoveError";
}

/** A save, code, position or card set that cannot be read. */
export class FormatError extends TactaError {
  override name = "FormatError";

  constructor(message: string) {
    super(message, "bad_format");
  }
}

/** An option or argument that is unknown or out of range. */
export class OptionError extends TactaError {
  override name = "OptionError";

  constructor(message: string) {
    super(message, "bad_option");
  }
}

/** A request that a match refuses. `code` is the server's, such as "not_your_turn". */
export class MatchError extends TactaError {
  override name = "MatchError";
  /** With "illegal_move", the rule that forbids it. */
  readonly rule?: string;
  /** With "stale_ply", the match's ply. */
  readonly ply?: number;

  constructor(message: string, code: string, { rule, ply }: { rule?: string; ply?: number } = {}) {
    super(message, code);
    [this.rule, this.ply] = [rule, ply];
  }
}
