import { generate3dAsset } from "../../generated/operations/generate_3d_asset.js";
import { generateImage } from "../../generated/operations/generate_image.js";
import { generateVideo } from "../../generated/operations/generate_video.js";
import { getFaceEmbedding } from "../../generated/operations/get_face_embedding.js";
import { identifyFace } from "../../generated/operations/identify_face.js";
import { registerFace } from "../../generated/operations/register_face.js";
import { runAgentJob } from "../../generated/operations/run_agent_job.js";
import { upscaleImage } from "../../generated/operations/upscale_image.js";
import type { Hook } from "../../runtime/core/feature.js";
import { fittingPictures } from "./arguments.js";
import { showDepth } from "./depth.js";
import { showDetections } from "./detection.js";
import { placeFaces } from "./faces.js";
import { normalizeImageRequest } from "./generation.js";
import { inpaintInPlace } from "./inpainting.js";
import { paintEachPicture } from "./several-pictures.js";

export const PICTURE_HOOKS: Hook[] = [
  normalizeImageRequest,
  // Before paintEachPicture, so that a picture is fitted once for all its requests.
  ...[
    generateImage,
    generateVideo,
    generate3dAsset,
    runAgentJob,
    getFaceEmbedding,
    registerFace,
    identifyFace,
  ].map((operation) => fittingPictures(operation)),
  fittingPictures(upscaleImage, { keepTransparency: true }),
  paintEachPicture,
  // These fit their pictures themselves, since their answers depend on how that was done.
  inpaintInPlace,
  showDetections,
  showDepth,
  ...placeFaces,
];
