// Answers the page's requests on a static site, off the page's own thread. The build puts the engine beside it.

/** @type {Promise<{respond: (request: string) => string}>} */
const engine = import(new URL("../engine.js", import.meta.url).href).then(async (module) => {
  await module.default();
  return module;
});

addEventListener("message", ({ data }) =>
  engine
    .then(({ respond }) => postMessage(respond(data)))
    .catch((error) => postMessage({ fault: String(error) })),
);
