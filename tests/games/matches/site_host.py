"""The site's back end, in Chromium. Each request goes through its storage."""

from contextlib import contextmanager

from browsing import built, chromium, hosting

ASK = """async (text) => {
  const { ask, listen } = await import("./client/backend.js");
  const [method, { seat = null, ...given }] = JSON.parse(text);
  const untilBotsHaveMoved = async () => {
    let state = await ask("state", game);
    const stop = listen(game, state.revision, { onEvent() {}, onLine() {} });
    while (state.setup.bots[state.to_move]) state = await ask("state", game);
    stop();
  };
  const answer = async () => {
    if (method === "new") window.game = await ask("create", {}, given);
    else if (method === "advance") await untilBotsHaveMoved();
    else return ask(method, { id: game.id, token: game.tokens[seat] }, given);
    return ask("state", game);
  };
  const refused = (error) => [null, error.code ?? error.stack];
  return JSON.stringify(await answer().then((result) => [result, null], refused));
}"""


@contextmanager
def site_page():
    with hosting(built("site")) as home, chromium() as browser:
        page = browser.new_page(service_workers="block")
        page.goto(home)
        yield page
