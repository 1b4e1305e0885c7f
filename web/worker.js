// Appended to each worker's wasm-bindgen glue. It starts the WebAssembly, and holds back the
// messages that arrive before the Rust side listens.
(() => {
  Object.assign(self, { DAME_BUILD: "{{build}}" });

  /** @type {unknown[]} */
  const early = [];
  /** @param {MessageEvent} event */
  const hold = (event) => {
    event.stopImmediatePropagation();
    early.push(event.data);
  };
  self.addEventListener("message", hold);

  wasm_bindgen({ module_or_path: self.location.href.replace(/\.js$/, "_bg.wasm") }).then(
    () => {
      self.removeEventListener("message", hold);
      for (const data of early) self.dispatchEvent(new MessageEvent("message", { data }));
    },
    // The page hears of a thrown error, but not of a rejected promise.
    (error) =>
      setTimeout(() => {
        throw error;
      }),
  );
})();
