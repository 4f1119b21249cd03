import { byId } from "../lib/dom.js";
import { startLesson } from "../lib/lessons.js";

const button = byId("learn", HTMLButtonElement);
button.addEventListener("click", () => startLesson(button, button.dataset.game ?? ""));
