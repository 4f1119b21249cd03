import { _ } from "../lib/words.js";
import { leave, onPress } from "./actions.js";

onPress("#leave-club", () => leave(_("It goes from your list, even if staff open it again.")));
