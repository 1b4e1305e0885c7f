// Starts the page's WebAssembly, or says why it cannot.
(() => {
  /** @param {string} id */
  function explain(id) {
    document.getElementById(id)?.removeAttribute("hidden");
  }

  async function start() {
    const folder = new URL(`app/${document.documentElement.dataset.build}/`, document.baseURI);
    const [page, wasm] = await Promise.all([
      import(new URL("dame.js", folder).href),
      fetch(new URL("dame_bg.wasm", folder)),
    ]);
    if (!wasm.ok) throw new Error(`${wasm.url}: status ${wasm.status}`);
    await page.default({ module_or_path: wasm });
  }

  if (typeof WebAssembly !== "object") {
    explain("needs-wasm");
    return;
  }
  start().catch((error) => {
    explain(error instanceof WebAssembly.CompileError ? "needs-wasm" : "not-loaded");
    throw error;
  });
})();
