import type { Step } from "../step.js";
import { agents } from "./agents.js";
import { audio } from "./audio.js";
import { backends } from "./backends.js";
import { choosing } from "./choosing.js";
import { cluster } from "./cluster.js";
import { configs } from "./configs.js";
import { cuttingShort } from "./cutting-short.js";
import { deleting } from "./deleting.js";
import { gallery } from "./gallery.js";
import { installing } from "./installing.js";
import { instance } from "./instance.js";
import { models } from "./models.js";
import { monitoring } from "./monitoring.js";
import { pictures } from "./pictures.js";
import { retrieval } from "./retrieval.js";
import { routing } from "./routing.js";
import { text } from "./text.js";
import { userFiles } from "./user-files.js";

/** Each domain stands alone, and removes what it made. */
export const DOMAINS = {
  // First, since a load that a later step cancels can hold the slow model's one slot on a worker.
  cluster,
  text,
  retrieval,
  pictures,
  audio,
  "user-files": userFiles,
  models,
  choosing,
  configs,
  deleting,
  installing,
  "cutting-short": cuttingShort,
  gallery,
  backends,
  routing,
  agents,
  monitoring,
  instance,
};

/** Names each step by its tool, with a count from its second use on. */
export function labelled(steps: Step[]): [label: string, step: Step][] {
  return steps.map((step, at) => {
    const uses = steps.slice(0, at + 1).filter(({ tool }) => tool === step.tool).length;
    return [uses > 1 ? `${step.tool} ${uses}` : step.tool, step];
  });
}
