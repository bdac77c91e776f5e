// `import type {} from "tacta/boards/react"` lets the JSX of React 19 name the two elements.
import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { Board, BoardEventMap, BoardProperties } from "./boards.js";

type BoardProps = DetailedHTMLProps<HTMLAttributes<Board>, Board> &
  Partial<BoardProperties> & {
    onmove?: (event: BoardEventMap["move"]) => unknown;
    onpick?: (event: BoardEventMap["pick"]) => unknown;
  };

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "tacta-board": BoardProps;
      "tactica-board": BoardProps;
    }
  }
}
