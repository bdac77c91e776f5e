// The frame round either board: the picture, and the dock with the controls.
import { css } from "./style.js";

/** A phone, or a board as small. */
export const SMALL = "(max-width: 560px) or (max-height: 460px)";
/** A phone on its side, where the dock stands beside the picture. */
export const LOW = "(min-width: 561px) and (max-height: 460px)";

export const FRAME = css`
  :host {
    display: block;
    width: 100%;
    height: min(680px, 100dvh - 16px);
    container-type: size;
  }
  :host([hidden]) {
    display: none;
  }
  .frame,
  .stage {
    display: flex;
    flex-direction: column;
    gap: 10px;
  }
  .frame {
    position: relative;
    height: 100%;
  }
  .stage {
    flex: 1;
    min-width: 0;
    min-height: 0;
  }
  .viewport,
  button {
    -webkit-user-select: none;
    user-select: none;
  }
  svg:not(:focus-visible),
  div[tabindex="-1"]:focus-visible {
    outline: none;
  }
  .viewport {
    position: relative;
    flex: 1;
    min-height: 0;
    overflow: hidden;
    border-radius: 12px;
    background: var(--table);
  }
  .viewport > svg {
    position: absolute;
    width: 100%;
    height: 100%;
    outline-offset: -2px;
    border-radius: 12px;
    cursor: grab;
    touch-action: none;
  }
  .strip {
    position: absolute;
    inset: 6px 6px auto 10px;
    display: flex;
    align-items: center;
    gap: 4px;
    pointer-events: none;
  }
  .strip button {
    flex: none;
    width: 36px;
    min-height: 34px;
    padding: 0;
    font-size: 14px;
    pointer-events: auto;
  }
  .caption {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 0 10px;
    font-weight: 600;
    text-shadow: 0 0 4px var(--table);
  }
  .caption .icon {
    margin-right: 3px;
    vertical-align: -2px;
  }
  /* Only the details give way, so whatever must be chosen is in sight. */
  .dock {
    display: flex;
    flex: none;
    flex-direction: column;
    max-height: 100%;
    overflow-y: auto;
  }
  .details {
    flex: 1 1 0;
    overflow-y: auto;
    scrollbar-width: thin;
  }
  .bar {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    min-height: 38px;
  }
  .tools {
    flex: none;
    margin-left: auto;
  }
  .status {
    flex: 1 1 150px;
    padding-left: 10px;
    border-left: 4px solid var(--seat);
    font-size: 16px;
  }
  .status bdi {
    display: inline-block;
    max-width: 8em;
    overflow: hidden;
    text-overflow: ellipsis;
    vertical-align: bottom;
    white-space: nowrap;
  }
  .status.ours {
    font-weight: 600;
  }
  slot.row {
    display: contents;
  }
  .bar slot.row {
    display: flex;
  }
  .summary-is-placed .opens-summary,
  .news:empty {
    display: none;
  }
  .news {
    position: absolute;
    inset: 4px 4px auto;
    width: fit-content;
    margin: auto;
    padding: 8px 12px;
    border-radius: 10px;
    background: var(--gold);
    color: var(--black);
    font-weight: 600;
    pointer-events: none;
  }
  .dragged {
    position: absolute;
    opacity: 0.85;
    translate: -50% -50%;
    pointer-events: none;
  }
  .dragged svg {
    display: block;
    width: 44px;
    height: auto;
  }
  @container ${SMALL} {
    .frame,
    .stage,
    .dock {
      gap: 6px;
    }
    .frame {
      font-size: 14px;
    }
    .caption,
    .news {
      font-size: 12.5px;
    }
    .bar .status {
      padding-left: 6px;
      font-size: 13px;
      font-weight: 400;
      line-height: 1.2;
    }
    .dock {
      padding: 8px;
    }
    .dock button {
      padding-inline: 9px;
    }
  }
  @container ${LOW} {
    .frame {
      flex-direction: row;
    }
    .dock {
      width: min(390px, 52%);
    }
  }
`;
