// Starts the page's WebAssembly, or says why it cannot.
(() => {
  /** @param {string} id */
  function explain(id) {
    document.getElementById(id)?.removeAttribute("hidden");
  }

  /** The program is large, and on a slow line it would hold up the first picture. */
  function firstPaint() {
    return new Promise((painted) => {
      new PerformanceObserver(painted).observe({ type: "paint", buffered: true });
      // A hidden tab is never painted.
      setTimeout(painted, document.hidden ? 0 : 500);
    });
  }

  async function start() {
    await firstPaint();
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
