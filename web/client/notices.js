// The message that shows for a moment at the top of any page.
import { capital } from "../boards/dom.js";

const NOTICE_MS = 6000;

/** @type {number | undefined} */
let noticeTimer;

/** @param {string} message */
export function notify(message) {
  const notice = /** @type {HTMLElement} */ (document.getElementById("notice"));
  notice.textContent = capital(message);
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => notice.replaceChildren(), NOTICE_MS);
}

/**
 * Runs something that asks the back end. A refusal is shown, and gives undefined.
 * @template Answer
 * @param {() => Promise<Answer>} action
 */
export async function attempt(action) {
  try {
    return await action();
  } catch (error) {
    if (!(error instanceof Error && "code" in error)) throw error;
    notify(error.message);
  }
}
