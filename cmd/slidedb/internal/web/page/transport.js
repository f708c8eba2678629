// How a question reaches the handlers: over HTTP. The static site has another file of this
// name, which asks the same handlers in a worker.

/**
 * @typedef {object} Question
 * @property {string} path
 * @property {string} query
 * @property {?string} body if there is one, the question is a POST
 * @property {string} lane a question never waits for one in another lane
 */

/** @typedef {{status: number, body: string}} Reply */

/** Whether there is a server, whose API others can use too. */
export const served = true;

/** Resolves when questions can be sent. */
export async function ready() {}

/**
 * @param {Question} question
 * @param {AbortSignal} signal
 * @returns {Promise<Reply>}
 */
export async function send({ path, query, body }, signal) {
  try {
    const response = await (body === null
      ? fetch(`.${path}?${query}`, { signal })
      : fetch(`.${path}`, { signal, method: "POST", headers: { "Content-Type": "application/json" }, body }));
    return { status: response.status, body: await response.text() };
  } catch (cause) {
    throw new Error("The server does not answer. Is slidedb serve still running?", { cause });
  }
}
