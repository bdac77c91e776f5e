// Two matches in React. test_tarball.py checks its types against the package, and plays on it.
import { StrictMode, useState } from "react";
import { createRoot } from "react-dom/client";
import { type Match, load } from "tacta";
import "tacta/boards";
import type {} from "tacta/boards/react";

function Table({ match }: { match: Match }) {
  const stateNow = () => (
    match.request("advance"),
    match.request("state", { seat: 0, advice: true })
  );
  const [state, setState] = useState(stateNow);
  const [hint, setHint] = useState<string | null>(null);
  const [picks, setPicks] = useState(0);
  const Board = `${state.game}-board` as const;
  return (
    <Board
      id={state.game}
      data-ply={state.ply}
      data-picks={picks}
      hint={hint}
      state={{ ...state }}
      ask={(method, params) => match.request(method, params)}
      onpick={() => setPicks(picks + 1)}
      onmove={({ detail: { seat, move } }) => {
        match.request("play", { seat, move });
        setState(stateNow());
        setHint(null);
      }}
    >
      <button slot="tools" onClick={() => setHint(state.moves[0].notation)}>
        First move
      </button>
    </Board>
  );
}

export function mistakes() {
  const board = document.createElement("tactica-board");
  board.addEventListener("move", ({ detail }) => detail.move.trim());
  // @ts-expect-error A view is no state.
  board.state = board.state?.view;
  // @ts-expect-error The notation is the detail's.
  return <tacta-board onmove={(event) => event.move} />;
}

const tacta = await load();
const bots = [null, { kind: "greedy" }];
const matches = (["tacta", "tactica"] as const).map((game) =>
  tacta.newMatch({ game, options: { first: 0 }, bots }),
);
createRoot(document.body.appendChild(document.createElement("div"))).render(
  <StrictMode>
    {matches.map((match, key) => (
      <Table key={key} match={match} />
    ))}
  </StrictMode>,
);
