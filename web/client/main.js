// Picks the page by the URL's fragment, which is never sent to a server, so a link can hold a secret.
import { button, capital, fill, html } from "../boards/dom.js";
import { BASE, sheetsOf } from "../boards/style.js";
import { showGame } from "./game/page.js";
import { showInvitation } from "./start/invitation.js";
import { showStart } from "./start/setup.js";

// In a layer, they yield to the pages' own rules.
document.adoptedStyleSheets = sheetsOf(`@layer { ${BASE} }`);

let leaving = new AbortController();

async function route() {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  const page = html("div", { class: "sheet" }, html("p", { class: "faint" }, "Opening the game…"));
  document.getElementById("page")?.replaceChildren(page);
  document.title = "tacta";
  const link = new URLSearchParams(location.hash.slice(1));
  const [id, invitation] = [link.get("game"), link.get("invitation")];
  try {
    if (!id) showStart(page);
    else if (invitation !== null) await showInvitation(page, id, invitation);
    else await showGame(page, id, signal);
  } catch (error) {
    page.className = "sheet";
    fill(
      page,
      html("h1", {}, "This game cannot be opened"),
      html("p", {}, `${capital(Object(error).message)}.`),
      html(
        "div",
        { class: "row" },
        button("Try again", route, { class: "primary" }),
        html("a", { href: "#", class: "button" }, "Your games"),
      ),
    );
  }
}

addEventListener("hashchange", route);
route();
