// How a call reaches the handlers: over HTTP. The static site has another file of this name,
// which hands it to the JavaScript package.

/**
 * @typedef {object} Call
 * @property {string} operation
 * @property {Record<string, string>} values
 * @property {string} lane a call never waits for one in another lane
 */

/** Whether there is a server, whose API others can use too. */
export const served = true;

/** The operations that take what a user typed. It goes in a body, since an address has little room. */
const posted = ["play", "validate"];

/**
 * Resolves when calls can be sent. With a server there is nothing to download first.
 * @type {(onProgress: (loaded: number, total: number) => void) => Promise<void>}
 */
export const ready = async () => {};

/**
 * Returns the reply. A failure has the name that the JavaScript package would give it.
 * @param {Call} call
 * @param {AbortSignal} signal
 * @returns {Promise<any>}
 */
export async function send(call, signal) {
  const { status, body } = await request(call, signal);
  let reply;
  try {
    reply = JSON.parse(body);
  } catch (cause) { // a proxy's page of its own
    throw new Error(`The server answers with status ${status}, and nothing that can be read.`, { cause });
  }
  if (status === 200) {
    return reply;
  }
  const fault = new Error(reply.error);
  if (status < 500) {
    fault.name = "BadInput";
  } else if (status === 503) {
    fault.name = "Timeout";
  }
  throw fault;
}

/**
 * @param {Call} call
 * @param {AbortSignal} signal
 */
async function request({ operation, values }, signal) {
  const path = `./api/${operation}`;
  try {
    const response = await (posted.includes(operation)
      ? fetch(path, { signal, method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(values) })
      : fetch(`${path}?${new URLSearchParams(values)}`, { signal }));
    return { status: response.status, body: await response.text() };
  } catch (cause) {
    throw new Error("The server does not answer. Is slidedb serve still running?", { cause });
  }
}
