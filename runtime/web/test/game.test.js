// The sample game's tests run in one process, so that they share a browser and the built sites.

import "./game/languages.js";
import "./game/input.js";
import "./game/swipes.js";
import "./game/board.js";
import "./game/saves.js";
import "./game/loading.js";
import "./game/projects.js";
