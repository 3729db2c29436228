import { showMesh } from "./media/mesh.js";
import { startMediaView } from "./media/view.js";

startMediaView({ model: showMesh });
