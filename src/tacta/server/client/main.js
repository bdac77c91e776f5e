// Picks the page by the URL's fragment, which is never sent to a server, so a link can hold a secret.
import { fill, html } from "./dom.js";
import { showGame } from "./game.js";
import { showInvitation, showStart } from "./start.js";

let leaving = new AbortController();

async function route() {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  const page = html("div");
  document.getElementById("page").replaceChildren(page);
  document.title = "tacta";
  const link = new URLSearchParams(location.hash.slice(1));
  const id = link.get("game");
  try {
    if (!id) showStart(page);
    else if (link.has("invitation")) await showInvitation(page, id, link.get("invitation"));
    else await showGame(page, id, signal);
  } catch (error) {
    page.className = "sheet";
    fill(
      page,
      html("h1", {}, "This game cannot be opened"),
      html("p", {}, error.message),
      html("a", { href: "#" }, "Start a new game"),
    );
  }
}

addEventListener("hashchange", route);
route();
