/**
 * What went wrong. The first three are the caller's to handle: the input is at fault, the board
 * cannot reach the goal, or the answer could not be proved.
 * @typedef {"BadInput" | "Unsolvable" | "Unproved" | "Timeout" | "NotLoaded" | "Internal"} ErrorName
 */

/** The error of every call that was not aborted. Its `name` says which kind it is. */
export class SlidedbError extends Error {
  /**
   * @param {ErrorName} name
   * @param {string} message
   * @param {{cause?: unknown}} [options]
   */
  constructor(name, message, options) {
    super(message, options);
    /** @type {ErrorName} */
    this.name = name;
  }
}
