// Stands between the page and its handlers, in either form, so that a test can make the line
// slow or dead.

const line = {
  /** The calls that are kept back, by their operation or parameters. @type {?RegExp} */
  holding: null,
  /** @type {(() => void)[]} */
  held: [],
  /** Whether every question fails. */
  dead: false,
  /** The page's time-outs. Only a test runs them out, since a busy machine would reach real ones. @type {AbortController[]} */
  timeouts: [],
  /** How many workers the page has ended. */
  ended: 0,
  /** The parameters of each call that has gone to a worker. @type {string[]} */
  sent: [],

  release() {
    line.holding = null;
    line.held.splice(0).forEach((pass) => pass());
  },

  /** Loses the questions that are held, and lets their time run out. */
  expire() {
    [line.holding, line.held] = [null, []];
    line.timeouts.splice(0).forEach((timeout) => timeout.abort());
  },

  /** Whether all of an element is in the window. @param {string} selector */
  inSight(selector) {
    const box = document.querySelector(selector)?.getBoundingClientRect();
    return box !== undefined && box.height > 0 && box.top > -1 && box.bottom < innerHeight + 1;
  },
};

{
  const { fetch, Worker: { prototype: { postMessage, terminate } } } = window;

  window.fetch = async (url, options) => {
    if (line.holding?.test(String(url))) {
      await new Promise((resolve, reject) => {
        line.held.push(() => resolve(null));
        options?.signal?.addEventListener("abort", reject);
      });
    }
    return line.dead ? Promise.reject(new TypeError("Failed to fetch")) : fetch(url, options);
  };

  Worker.prototype.postMessage = function (message) {
    if (line.dead) { // as when a worker's script cannot be fetched
      this.dispatchEvent(new Event("error"));
    } else if (message.operation && line.holding?.test(`${message.operation} ${message.values}`)) {
      line.held.push(() => postMessage.call(this, message));
    } else {
      line.sent.push(String(message.values));
      postMessage.call(this, message);
    }
  };

  Worker.prototype.terminate = function () {
    line.ended++;
    terminate.call(this);
  };

  AbortSignal.timeout = () => {
    const timeout = new AbortController();
    line.timeouts.push(timeout);
    return timeout.signal;
  };
}
