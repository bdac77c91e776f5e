// TACTA's cards, spots and scores.
import { ART } from "../art.js";
import { SMALL } from "../frame_style.js";
import { css } from "../style.js";

export const STYLE = css`
  .starting {
    --seat: ${ART.palette.starting};
  }
  .card .paper {
    fill: var(--black);
  }
  .card .frame {
    fill: none;
    stroke: var(--white);
    stroke-width: 1.8;
  }
  .card.starting .paper {
    fill: var(--white);
  }
  .card.starting .frame {
    stroke: var(--black);
  }
  .card .shape {
    fill: none;
    stroke: var(--seat);
    stroke-width: 2.6;
  }
  .card .shape.dotted {
    fill: var(--seat);
  }
  .card.newest .paper {
    stroke: var(--seat);
    stroke-opacity: 0.45;
    stroke-width: 14;
    paint-order: stroke;
  }
  .card.landing {
    animation: landing 0.3s ease-out;
    transform-box: fill-box;
    transform-origin: center;
  }
  @keyframes landing {
    from {
      opacity: 0;
      transform: scale(1.3);
    }
  }
  .card.ghost {
    opacity: 0.65;
    pointer-events: none;
  }
  .card.chosen {
    cursor: move;
    opacity: 0.93;
  }
  .card.chosen .paper {
    stroke: var(--gold);
    stroke-width: 10;
    paint-order: stroke;
  }
  .card.better .paper {
    stroke: var(--hint);
    stroke-width: 10;
    paint-order: stroke;
  }
  .table-edge {
    fill: #ffffff0d;
    stroke: var(--faint);
    stroke-dasharray: 12 8;
    stroke-width: 3;
  }
  .spot {
    cursor: pointer;
  }
  .spot circle {
    fill: var(--gold);
    stroke: var(--black);
    stroke-width: 1.5;
  }
  .spot text {
    fill: var(--black);
    font-weight: 700;
    pointer-events: none;
  }
  .spot.taken circle {
    fill: var(--hint);
  }
  .spot polygon {
    fill: none;
    stroke: var(--hint);
    stroke-width: 2;
    pointer-events: none;
  }
  .dock {
    min-height: 196px;
  }
  .details {
    flex: 1 0 1.4em;
  }
  .controls {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
  }
  button.end {
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 6px 12px 6px 6px;
    border-width: 2px;
    text-align: left;
  }
  .end:enabled {
    touch-action: none;
  }
  /* The next player would see what this one chose. */
  button.keep:enabled:hover {
    border-color: var(--line);
  }
  .end:disabled {
    opacity: 0.7;
  }
  .end[aria-pressed="true"] {
    border-color: var(--gold);
  }
  .end .face {
    height: 80px;
  }
  .face {
    flex: none;
    border-radius: 3px;
  }
  .placing {
    flex: 1;
    flex-wrap: nowrap;
    justify-content: end;
  }
  .placing .primary {
    min-width: 100px;
  }
  .scores .seat {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  .scores .seat > div {
    flex: 1;
  }
  .scores .score {
    min-width: 38px;
    font-size: 26px;
    font-variant-numeric: tabular-nums;
  }
  .scores .faint {
    font-size: 12.5px;
  }
  .scores .face {
    height: 46px;
  }
  .key {
    display: inline-block;
    width: 9px;
    height: 9px;
    margin-right: 3px;
    border: 2px solid var(--ink);
    border-radius: 50%;
  }
  .key.safe {
    background: var(--ink);
  }
  @container ${SMALL} {
    .dock {
      min-height: 222px;
    }
    .details {
      line-height: 1.2;
      font-size: 13px;
    }
    .end {
      flex: 1;
    }
    .end .face {
      height: 64px;
    }
    .placing {
      flex-basis: 100%;
    }
    .placing button {
      flex: 1;
    }
  }
`;
