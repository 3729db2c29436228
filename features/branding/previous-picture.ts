import { getBrandingAsset, type Request } from "../../generated/operations/get_branding_asset.js";
import { uploadBrandingAsset } from "../../generated/operations/upload_branding_asset.js";
import { type Hook, hook } from "../../runtime/core/feature.js";
import { Failure, withNotes } from "../../runtime/core/outcome.js";
import { step } from "../step.js";

const savePicture = step<Request, unknown, "read">(getBrandingAsset, { effect: "read" });

/** LocalAI deletes the picture that an upload replaces, so a copy goes to the output folder first. */
export const savePreviousPicture: Hook = hook(uploadBrandingAsset, async (input, next, context) => {
  const previous = await context.run(savePicture, { kind: input.kind });
  const problem = previous.ok === false ? previous.status_code !== 404 && previous.error : previous.not_saved;
  if (problem)
    throw new Failure(`The present ${input.kind} could not be saved, so it was not replaced. ${problem}`);
  const { saved_path: path } = previous;
  return withNotes(await next(input), path && `The previous ${input.kind} is saved as ${path}.`);
});
