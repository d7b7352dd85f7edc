// Makes a page work offline. scripts/build adds this to the arcade and the other pages, but to no embed.

// In a frame the page is a guest on someone's site. A file or a page without HTTPS cannot have a worker.
if (window === top && location.protocol !== "file:" && "serviceWorker" in navigator) {
  const workerAddress = new URL("offline.js", /** @type {HTMLScriptElement} */ (document.currentScript).src);
  addEventListener("load", async () => {
    try {
      // The game comes first on a slow line. The worker then only asks whether its files have changed.
      const element = /** @type {{core?: Promise<unknown>} | undefined} */ (customElements.get("stepcade-game"));
      await Promise.all([element?.core, document.querySelector("stepcade-game")?.ready]);
      const registration = await navigator.serviceWorker.register(workerAddress);
      if (navigator.serviceWorker.controller) await registration.update();
      // The newest worker saves what this page needs.
      (registration.installing ?? registration.waiting ?? registration.active)?.postMessage(location.href);
    } catch {
      // Offline, or storage is forbidden: the next visit tries again.
    }
  });
  addEventListener("librarydownloaded", async (event) => {
    (await navigator.serviceWorker.ready).active?.postMessage(/** @type {CustomEvent} */ (event).detail);
  });
}
