// The web worker that answers requests on the static site, so that the page stays responsive. The build puts the
// engine (`engine.js` and its WebAssembly) in the site's root folder.

/** @param {unknown} error */
const reportFailure = (error) => postMessage({ failure: String(error) });

/**
 * Loading may fail before the first request arrives, because a busy page delivers its messages late. So the failure is
 * reported at once. If only a request looked at it, the browser would log it as an unhandled rejection.
 * @type {Promise<{respond: (request: string) => string} | void>}
 */
const loading = import(new URL("../engine.js", import.meta.url).href)
  .then(async (module) => {
    await module.default();
    return module;
  })
  .catch(reportFailure);

addEventListener("message", ({ data }) =>
  loading.then((engine) => engine && postMessage(engine.respond(data))).catch(reportFailure),
);
