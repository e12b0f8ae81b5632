// The web worker that answers requests on the static site, so that the page stays responsive. The build puts the
// engine (`engine.js` and its WebAssembly) in the site's root folder.

/** @type {Promise<{respond: (request: string) => string}>} */
const engine = import(new URL("../engine.js", import.meta.url).href).then(async (module) => {
  await module.default();
  return module;
});

addEventListener("message", ({ data }) =>
  engine
    .then(({ respond }) => postMessage(respond(data)))
    .catch((error) => postMessage({ failure: String(error) })),
);
