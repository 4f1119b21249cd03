import { leave, onPress } from "./actions.js";

onPress("#leave-club", () => leave("It goes from your list, even if staff open it again."));
