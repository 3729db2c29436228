import type { Hook } from "../../runtime/core/feature.js";
import { normalizeImageRequest } from "./generation.js";
import { repaintIfUnserved } from "./inpainting.js";
import { paintEachPicture } from "./several-pictures.js";

export const PICTURE_HOOKS: Hook[] = [normalizeImageRequest, repaintIfUnserved, paintEachPicture];
