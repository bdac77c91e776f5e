// The pages' dialogs. Each goes with the page that opened it.
import { dialogsIn } from "../boards/dialogs.js";

export const { openDialog, confirmThen } = dialogsIn(() => document.querySelector("#page > div"));
