// Makes the site work offline.
navigator.serviceWorker?.register("offline.js");

// The address without its last slash lies outside any service worker's reach. A file host redirects
// it for good, and once the browser has seen that, it needs no network to follow it.
const folder = new URL(".", location.href);
if (folder.pathname !== "/")
  fetch(folder.href.slice(0, -1)).then(
    (page) => page.blob(),
    () => {},
  );
