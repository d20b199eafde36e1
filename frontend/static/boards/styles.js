import { loadStyles } from "../panels/dom.js";

loadStyles("components.css");
loadStyles("boards.css");
