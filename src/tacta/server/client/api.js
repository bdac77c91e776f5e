// The server's public routes. Paths are relative, so the client works behind a proxy's prefix.
const MAX_RETRY_MS = 5000;

export class ServerError extends Error {
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }
}

export const urlOf = (path) => new URL(`v1/games${path}`, document.baseURI);

export const pathOf = (id) => `/${encodeURIComponent(id)}`;

/** A GET, or with a body a POST. */
export async function call(path, { token, body } = {}) {
  const headers = {
    ...(token && { Authorization: `Bearer ${token}` }),
    ...(body && { "Content-Type": "application/json" }),
  };
  let response, answer;
  try {
    const method = body ? "POST" : "GET";
    response = await fetch(urlOf(path), { method, headers, body: JSON.stringify(body) });
    answer = await response.json();
  } catch {
    throw new ServerError({ code: "unreachable", message: "the server cannot be reached" });
  }
  if (!response.ok) throw new ServerError(answer);
  return answer;
}

/** Gives `onEvent` each of a seat's events once, across reconnections. Returns a way to stop. */
export function listen(id, token, { onEvent, onConnection }) {
  const url = urlOf(`${pathOf(id)}/events`);
  url.protocol = url.protocol.replace("http", "ws");
  let cursor = { since: 0, index: 0 };
  let failures = 0;
  let socket, retry;

  function connect() {
    socket = new WebSocket(url);
    socket.onopen = () => {
      socket.send(JSON.stringify({ token, ...cursor }));
      onConnection(true);
    };
    socket.onmessage = ({ data }) => {
      const event = JSON.parse(data);
      cursor = { since: event.ply, index: event.index + 1 };
      failures = 0;
      onEvent(event);
    };
    socket.onclose = ({ code, reason }) => {
      if (reason === "game_over") return;
      onConnection(false);
      const refusedForGood = code >= 4400 && code < 4500 && reason !== "timeout";
      if (!refusedForGood)
        retry = setTimeout(connect, Math.min(250 * 2 ** failures++, MAX_RETRY_MS));
    };
  }

  connect();
  return () => {
    clearTimeout(retry);
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  };
}
