// TACTICA's field, hand and war.
import { LOW, SMALL } from "../frame_style.js";
import { css } from "../style.js";

export const STYLE = css`
  .viewport {
    background: var(--panel);
  }
  .unit,
  .effects {
    pointer-events: none;
  }
  .doomed {
    fill: var(--danger);
  }
  .threat circle {
    fill: var(--black);
    stroke: var(--danger);
    stroke-width: 2;
  }
  .threat text {
    fill: var(--white);
    font-size: 11.5px;
    font-weight: 700;
  }
  .spot {
    outline: none;
    cursor: pointer;
  }
  .spot polygon {
    fill: transparent;
    stroke-width: 2;
  }
  .spot.open polygon {
    fill: #fff3c438;
    stroke: #ffe9a3;
  }
  .spot.on-piece polygon {
    fill: #ffd75e99;
    stroke-width: 5;
  }
  .spot.ready polygon {
    stroke: #ffe9a3;
  }
  .spot.hostile polygon {
    fill: #ff625766;
    stroke: var(--danger);
  }
  .spot.reach polygon {
    fill: #ffffff1a;
    stroke: #ffffff80;
    stroke-dasharray: 3 4;
    stroke-width: 1.2;
  }
  .spot.open:hover polygon {
    fill: #fff3c480;
  }
  .spot:focus-visible polygon {
    fill: #ffffff80;
    stroke: #fff;
    stroke-width: 5;
  }
  polygon.picked,
  polygon.hinted,
  .aim {
    fill: none;
    stroke: #fff;
    stroke-width: 3.5;
  }
  polygon.hinted {
    stroke: var(--hint);
    stroke-width: 5;
  }
  .aim {
    stroke: var(--danger);
    stroke-dasharray: 4 4;
    stroke-width: 2.5;
  }
  .aim.lethal {
    stroke-dasharray: none;
    stroke-width: 4;
  }
  .passing {
    animation: passing 1.4s forwards;
  }
  @keyframes passing {
    70% {
      opacity: 1;
    }
    to {
      opacity: 0;
    }
  }
  .trail,
  .strike,
  .carrying {
    fill: none;
    stroke: var(--seat);
    stroke-width: 5;
    stroke-linecap: round;
  }
  .trail {
    opacity: 0.6;
    stroke-dasharray: 1 9;
  }
  .strike {
    stroke: var(--danger);
  }
  .trails .strike {
    opacity: 0.5;
    stroke-width: 3;
  }
  .carrying {
    stroke: var(--gold);
  }
  .word {
    fill: #fff;
    stroke: var(--black);
    stroke-width: 4;
    font-size: 17px;
    font-weight: 700;
    paint-order: stroke;
  }
  .vital,
  .details,
  .details > div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 6px;
  }
  .vital,
  .details {
    font-size: 14px;
  }
  :is(.hand, .offers, .vital, .details > div):empty {
    display: none;
  }
  .attacks {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(150px, 1fr));
    gap: 4px;
  }
  .dock .attack {
    padding: 3px 7px;
    text-align: start;
  }
  .attack > * {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .attack.lethal {
    border-color: var(--danger);
  }
  .attack.needless {
    opacity: 0.6;
  }
  .stake {
    margin-top: 3px;
  }
  .stake small {
    color: inherit;
  }
  /* The dock has room for six attacks or two outcomes, and then offers the rest in a dialog. */
  .more,
  .dock .attack:nth-child(n + 7),
  .dock .stake:nth-child(n + 3) {
    display: none;
  }
  .attack:nth-child(7) ~ .more,
  .stake:nth-child(3) ~ .more {
    display: block;
    grid-column: 1 / -1;
  }
  .dock .more {
    min-height: 26px;
    padding-block: 2px;
  }
  .details strong[class] {
    color: var(--seat);
  }
  .details .hindrance {
    color: var(--gold);
  }
  .recap {
    font-size: 12.5px;
  }
  /* What was picked has its buttons on one side, and the prompt has its own on the other. */
  .choices {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    min-height: 38px;
  }
  .prompt {
    justify-content: end;
    margin-left: auto;
  }
  .prompt .playable {
    border-color: var(--gold);
  }
  .thinning {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(130px, 1fr));
    gap: 6px;
    font-size: 13px;
  }
  .thinning label {
    flex-wrap: nowrap;
  }
  .thinning select {
    padding-inline: 4px;
  }
  .draws {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(48px, 1fr));
    gap: 4px;
  }
  .draws button {
    padding-inline: 0;
  }
  .caption .team {
    padding-inline: 4px;
    border-radius: 6px;
    background: var(--background);
  }
  .dragged .icon {
    padding: 6px;
    border-radius: 50%;
    background: var(--raised);
  }
  .hand {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  .dock .hand-card {
    display: grid;
    justify-items: center;
    width: calc((100% - 30px) / 6);
    max-width: 84px;
    padding: 7px 0 5px;
    overflow: hidden;
    border-width: 2px;
    background: #4a3d2a;
    color: var(--white);
    font-size: 12px;
    opacity: 0.65;
  }
  .dock .hand-card.lit {
    opacity: 1;
  }
  .dock .hand-card.tactic {
    background: #3b3560;
  }
  .hand-card .icon {
    font-size: 28px;
  }
  .hand-card small {
    color: #d3d7e0;
    font-size: 11px;
  }
  .dock .hand-card.playable {
    border-color: var(--gold);
    opacity: 1;
    touch-action: none;
  }
  .dock .hand-card[aria-pressed="true"] {
    border-color: var(--ink);
    opacity: 1;
    translate: 0 -5px;
  }
  .phases {
    display: flex;
    gap: 3px;
    font-size: 11.5px;
    text-align: center;
  }
  .phases li {
    flex: 1;
    padding: 4px 0;
    border-radius: 6px;
    background: var(--background);
    color: var(--faint);
  }
  .phases [aria-current] {
    background: var(--ink);
    color: var(--background);
  }
  .war .seat {
    display: grid;
    gap: 4px;
  }
  .war .faint {
    font-size: 12.5px;
  }
  .war summary {
    color: var(--faint);
    font-size: 12.5px;
  }
  .zones {
    display: flex;
    justify-content: space-between;
    font-size: 13px;
  }
  .zones small {
    font-size: 11px;
  }
  /* Tall enough for four attacks, so that the field stays where it is. */
  .dock {
    min-height: min(290px, 43cqh);
  }
  /* The field is tall, so on a wide board the controls go beside it. */
  @container (min-width: 760px) and (min-height: 461px) {
    .frame {
      flex-direction: row-reverse;
    }
    .dock {
      width: 300px;
      gap: 10px;
    }
    .bar {
      display: grid;
      justify-content: stretch;
      align-content: space-between;
      min-height: min(112px, 15cqh);
    }
    .tools {
      margin-left: 0;
    }
    .attacks {
      grid-template-columns: minmax(0, 1fr);
    }
    .choices {
      flex: none;
      flex-direction: column;
      justify-content: end;
    }
    .prompt {
      margin-left: 0;
    }
    .offers {
      margin-bottom: auto;
    }
    .choices .row > button {
      flex: 1 0 auto;
    }
    .dock .hand-card {
      width: calc((100% - 12px) / 3);
      max-width: none;
      padding-block: 0.6cqh;
      font-size: 13px;
    }
    .hand-card .icon {
      font-size: 4cqh;
    }
  }
  @container (min-width: 760px) and (max-height: 800px) {
    .dock .attack:nth-child(n + 5) {
      display: none;
    }
    .attack:nth-child(5) ~ .more {
      display: block;
    }
  }
  @container ${SMALL} {
    .dock {
      gap: 4px;
    }
    .vital,
    .details {
      gap: 4px;
      font-size: 12.5px;
      line-height: 1.25;
    }
    .vital :is(small, b),
    .crown {
      font-size: 12px;
    }
    .choices {
      gap: 4px;
      font-size: 13px;
    }
    .stake b {
      display: block;
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
    .vital .warning {
      padding: 3px 6px;
    }
    .dock .hand-card {
      padding: 2px 0;
      font-size: 10px;
      letter-spacing: -0.05em;
      line-height: 1.15;
    }
    .hand-card .icon {
      font-size: 20px;
    }
  }
  @container ${LOW} {
    .dock .hand-card {
      min-height: 30px;
    }
    .hand-card .icon {
      display: none;
    }
    .choices,
    .choices button {
      min-height: 30px;
      padding-block: 2px;
    }
    .attacks {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
    .dock .attack:nth-child(n + 5),
    .dock .stake:nth-child(n + 2) {
      display: none;
    }
    .attack:nth-child(5) ~ .more,
    .stake:nth-child(2) ~ .more {
      display: block;
      grid-column: 1 / -1;
    }
  }
`;
