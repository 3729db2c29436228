import type { Hook } from "../../runtime/core/feature.js";
import { mendWavUploads } from "../speech/wav-uploads.js";

export const replyHooks: Hook[] = [...mendWavUploads];
