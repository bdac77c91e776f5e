// Defines <tacta-board> and <tactica-board>. boards.d.ts says what a page can do with them.
import { BoardElement } from "./element.js";
import { TactaBoard } from "./tacta/board.js";
import { TacticaBoard } from "./tactica/board.js";

for (const Board of [TactaBoard, TacticaBoard]) {
  const name = `${Board.game}-board`;
  // A server that renders a page has no elements, and each widget of a notebook brings its own copy.
  if (!globalThis.customElements || customElements.get(name)) continue;
  customElements.define(
    name,
    class extends BoardElement {
      constructor() {
        super(Board);
      }
    },
  );
}
