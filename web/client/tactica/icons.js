// The icons of TACTICA's cards, 24 units square about the origin.
import { ART, sign } from "../art.js";

const hasIcon = (key) => Object.hasOwn(ART.icons, key);

// Two letters of the name; one and a number where two units, or two other cards, would be alike.
function initials(cards, key) {
  const start = (card, length) => [...cards[card].name].slice(0, length).join("");
  const peers = Object.keys(cards).filter(
    (one) => !hasIcon(one) && !cards[one].stats === !cards[key].stats,
  );
  const alike = (length) => peers.filter((one) => start(one, length) === start(key, length));
  return alike(2).length === 1 ? start(key, 2) : start(key, 1) + (alike(1).sort().indexOf(key) + 1);
}

export const drawIcon = ({ cards }, key, colour) =>
  hasIcon(key)
    ? sign("icon", { outline: ART.icons[key], colour })
    : sign("initials", { words: initials(cards, key), colour });
