/** Why a back end did not do what it was asked. `code` is one of the server's, or "unreachable". */
export class Refusal extends Error {
  constructor(code, message) {
    super(message);
    this.code = code;
  }

  /** Whether the same question may well succeed later. */
  get isPassing() {
    return ["unreachable", "storage_failed", "internal_error"].includes(this.code);
  }
}
