// Starts the page's WebAssembly, or says why it cannot.
(async () => {
  const folder = new URL(`app/${document.documentElement.dataset.build}/`, document.baseURI);
  const bytes = fetch(new URL("dame_bg.wasm", folder));
  const page = await import(new URL("dame.js", folder).href);
  await page.default({ module_or_path: bytes });
})();
