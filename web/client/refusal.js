/** Why a back end did not do what it was asked. `code` is one of the server's, or "unreachable". */
export class Refusal extends Error {
  /** @param {string} code @param {string} message */
  constructor(code, message) {
    super(message);
    this.code = code;
  }

  /** Whether the same question may well succeed later. */
  get isPassing() {
    return ["unreachable", "storage_failed", "internal_error"].includes(this.code);
  }
}

/** What was caught, if it is a refusal. Anything else is thrown on. @param {unknown} error */
export function asRefusal(error) {
  if (error instanceof Refusal) return error;
  throw error;
}
