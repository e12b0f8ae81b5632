// Carries a request to the engine and its reply back, both as JSON: over HTTP, or to a worker on a static site.

/** As the server has, so that a hint or a page need not wait for one long answer. */
const MOST_WORKERS = 2;

/** @param {string} message */
const fault = (message) => JSON.stringify({ error: { message } });

/** @param {string} body */
function post(body) {
  return fetch("api", { method: "POST", headers: { "Content-Type": "application/json" }, body })
    .then((response) =>
      response.headers.get("Content-Type") === "application/json" ? response.text() : Promise.reject(),
    )
    .catch(() => fault("matchfall does not answer. Is `matchfall serve` still running?"));
}

/** @type {Worker[]} */
const idle = [];
/** @type {(() => void)[]} */
const waiting = [];
let busy = 0;

/** @param {string} request */
async function handToWorker(request) {
  if (busy < MOST_WORKERS) busy++;
  else await new Promise((resolve) => waiting.push(() => resolve(null)));
  const worker = idle.pop() ?? new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  /** @type {string | {fault: string}} */
  const reply = await new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => resolve({ fault: "its files did not load" });
    worker.postMessage(request);
  });
  // An engine that failed, as by running out of memory, is in no state to go on.
  if (typeof reply === "string") idle.push(worker);
  else worker.terminate();
  const next = waiting.shift();
  if (next) next();
  else busy--;
  return typeof reply === "string" ? reply : fault(`the engine failed in this browser: ${reply.fault}`);
}

/** @type {(request: string) => Promise<string>} */
export const carry = document.querySelector('meta[name="matchfall-engine"]') ? handToWorker : post;
