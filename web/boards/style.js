// Text and the controls that the boards and the pages round them share.
//
// Styles are modules, so that a board needs no file but its script, and no bundler a setting.
import { ART } from "./art.js";

export const css = String.raw;

/** @type {Map<string, CSSStyleSheet>} */
const sheets = new Map();

/** All boards of a page share them. @param {string[]} texts */
export const sheetsOf = (...texts) =>
  texts.map((text) => {
    const sheet = sheets.get(text) ?? new CSSStyleSheet();
    if (!sheets.has(text)) sheet.replaceSync(text);
    sheets.set(text, sheet);
    return sheet;
  });

const { palette, seats, sides } = ART;
// Each seat and side has a class that sets --seat.
const SEATS = [
  ...Object.entries(seats).map(([name, { colour }]) => `.${name} { --seat: ${colour} }`),
  ...sides.map(({ colour }, seat) => `.side-${seat} { --seat: ${colour} }`),
].join("\n");

export const BASE = css`
  :host,
  :root {
    --background: var(--tacta-background, ${palette.background});
    --panel: var(--tacta-panel, ${palette.panel});
    --table: var(--tacta-table, ${palette.table});
    --ink: var(--tacta-text, ${palette.ink});
    --faint: var(--tacta-faint, ${palette.faint});
    --gold: var(--tacta-accent, ${palette.gold});
    --raised: var(--tacta-button, #2f3545);
    --line: var(--tacta-line, #444c61);
    --danger: var(--tacta-danger, #ff6257);
    --hint: var(--tacta-hint, #6cf0ff);
    /* The pieces keep these two in any theme. */
    --black: ${palette.black};
    --white: ${palette.ink};
    --seat: var(--faint);
  }
  :root > body,
  .frame,
  :host > .panel {
    color: var(--ink);
    font: 15px/1.35 var(--tacta-font, system-ui, sans-serif);
    overflow-wrap: anywhere;
    /* A page's own text styles would be inherited. */
    direction: ltr;
    letter-spacing: normal;
    text-align: start;
    text-transform: none;
    white-space: normal;
  }
  ${SEATS}
  [hidden] {
    display: none !important;
  }
  * {
    box-sizing: border-box;
  }
  h1,
  h2,
  p,
  ul,
  ol {
    margin: 0;
    padding: 0;
  }
  ul,
  ol {
    list-style: none;
  }
  h2 {
    color: var(--faint);
    font-size: 12px;
    letter-spacing: 0.06em;
    text-transform: uppercase;
  }
  small {
    display: block;
    color: var(--faint);
    font-size: 12.5px;
  }
  .faint {
    color: var(--faint);
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px;
  }
  svg {
    stroke-linejoin: round;
  }
  .icon {
    width: 1em;
    height: 1em;
  }
  .seat .icon {
    margin-right: 4px;
    vertical-align: -2px;
  }
  .warning {
    padding: 6px 10px;
    border-left: 3px solid var(--gold);
    border-radius: 6px;
    background: #ffd75e1c;
  }
  button,
  .button,
  ::slotted(button),
  select,
  input:not([type]) {
    min-height: 38px;
    padding: 7px 13px;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--raised);
    color: inherit;
    font: inherit;
    overflow-wrap: normal;
    text-decoration: none;
  }
  .button {
    display: inline-flex;
    align-items: center;
  }
  button,
  .button {
    cursor: pointer;
    touch-action: manipulation;
  }
  /* A touch screen would leave the last tap lit. */
  @media (hover: hover) {
    button:enabled:hover,
    .button:hover {
      border-color: var(--ink);
    }
  }
  summary {
    cursor: pointer;
  }
  button:disabled {
    cursor: default;
    opacity: 0.45;
  }
  button.primary {
    border-color: var(--gold);
    background: var(--gold);
    color: #1b1602;
    font-weight: 600;
  }
  button.danger {
    border-color: var(--danger);
    background: #8e2620;
    color: #fff;
  }
  .warning.trouble {
    border-color: var(--danger);
    background: #ff62571f;
  }
  input {
    accent-color: var(--gold);
  }
  :focus-visible {
    outline: 2px solid var(--ink);
    outline-offset: 2px;
  }
  dialog {
    width: min(520px, 94vw);
    padding: 20px;
    border: 1px solid var(--line);
    border-radius: 14px;
    background: var(--panel);
    color: var(--ink);
  }
  dialog[open] {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 14px;
  }
  dialog .content {
    overflow-y: auto;
    outline: none;
  }
  dialog .content,
  dialog .content > div:not([class]),
  dialog :is(ul, ol),
  dialog .seat {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
  }
  dialog::backdrop {
    background: #000a;
  }
  dialog input {
    flex: 1 1 110px;
    min-width: 0;
  }
  @media (prefers-reduced-motion) {
    * {
      animation: none !important;
    }
  }
  .panel {
    display: grid;
    gap: 8px;
    padding: 12px;
    border-radius: 12px;
    background: var(--panel);
  }
  svg text {
    text-anchor: middle;
  }
  .panel ul {
    display: grid;
    gap: 6px;
  }
  .seat {
    padding: 7px 10px;
    border: 1.5px solid transparent;
    border-radius: 10px;
    background: var(--background);
  }
  .seat strong {
    color: var(--seat);
  }
  .seat.to-move {
    border-color: var(--seat);
  }
  .seat.won {
    border-color: var(--gold);
    background: #ffd75e1c;
  }
  .line {
    margin: 3px 0;
    padding-left: 8px;
    border-left: 3px solid var(--seat);
  }
  button.hinted {
    border-color: var(--hint);
    color: var(--hint);
  }
`;
