// The icons of TACTICA's cards, 24 units square about the origin.
import { ART, sign } from "../art.js";

/** @type {Record<string, string>} */
const ICONS = ART.icons;

/** @param {string} key */
const hasIcon = (key) => Object.hasOwn(ICONS, key);

// Two letters of the name; one and a number where two units, or two other cards, would be alike.
/** @param {App.TacticaView["cards"]} cards @param {string} key */
function initials(cards, key) {
  /** @param {string} card @param {number} length */
  const start = (card, length) => [...cards[card].name].slice(0, length).join("");
  const peers = Object.keys(cards).filter(
    (one) => !hasIcon(one) && !cards[one].stats === !cards[key].stats,
  );
  /** @param {number} length */
  const alike = (length) => peers.filter((one) => start(one, length) === start(key, length));
  return alike(2).length === 1 ? start(key, 2) : start(key, 1) + (alike(1).sort().indexOf(key) + 1);
}

/** @param {App.TacticaView} view @param {string} key @param {string} colour */
export const drawIcon = ({ cards }, key, colour) =>
  hasIcon(key)
    ? sign("icon", { outline: ICONS[key], colour })
    : sign("initials", { words: initials(cards, key), colour });
