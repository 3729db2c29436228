import { showAudio } from "./media/audio.js";
import { showImage } from "./media/image.js";
import { showVideo } from "./media/video.js";
import { startMediaView } from "./media/view.js";

startMediaView({ image: showImage, audio: showAudio, video: showVideo });
