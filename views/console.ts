import { startConsole } from "./console/view.js";

startConsole();
