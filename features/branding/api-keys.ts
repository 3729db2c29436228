// Branding is stored in runtime_settings.json. If that file has an api_keys list, each write makes LocalAI go
// back to that list plus the keys it started with, and forget any later edit of api_keys.json. That can drop
// a key, revive a revoked one, or leave no keys and so no authentication.
//
// No route tells whether the file has such a list, so the keys are compared afterwards and put back. Sending
// them with every write would create the list, and a key revoked in api_keys.json would return at each restart.

import { setTimeout as sleep } from "node:timers/promises";
import { getBranding } from "../../generated/operations/get_branding.js";
import { resetBrandingAsset } from "../../generated/operations/reset_branding_asset.js";
import { setBranding } from "../../generated/operations/set_branding.js";
import { uploadBrandingAsset } from "../../generated/operations/upload_branding_asset.js";
import { type Context, type Hook, hook } from "../../runtime/core/feature.js";
import type { Operation } from "../../runtime/core/operation.js";
import { failed, nullIfNotFound, type Outcome, withNotes } from "../../runtime/core/outcome.js";
import { authStatus } from "../auth-status.js";
import { step } from "../step.js";
import { inTurn } from "../turns.js";

/** LocalAI rereads the file in the background, usually at once. These pauses come to 0.7 s. */
const PAUSES_MS = [0, 10, 20, 40, 80, 150, 400];
/** A write races that reread, which adds the start-up keys again. Either can win, so it is repeated. */
const MOST_ATTEMPTS = 10;

const REPAIR =
  "Save api_keys.json in LocalAI's configuration folder again: that puts its keys back in force.";
const PREVENTION =
  "To end this for good, move any keys from the api_keys list in runtime_settings.json to api_keys.json, and delete that list.";

type NoInput = Record<string, never>;
type Keys = { api_keys?: string[] | null };

const readSettings = step<NoInput, Keys, "read">(getBranding, { effect: "read", path: "/api/settings" });
const writeSettings = step<{ request: Keys }, unknown, "change">(setBranding, { effect: "change" });

/** Who LocalAI lets in. The keys must never reach an outcome. */
interface Access {
  needsKey: boolean;
  /** Empty also where LOCALAI_DISABLE_RUNTIME_SETTINGS hides them. */
  keys: string[];
}

const WRITES_SETTINGS: Operation[] = [setBranding, uploadBrandingAsset, resetBrandingAsset];

export const keepApiKeys: Hook[] = WRITES_SETTINGS.map((operation) =>
  // In turn, or one call could take the keys that another has just disturbed for the right ones.
  hook(operation, (input, next, context) =>
    inTurn("settings", context, async () => {
      const before = await readAccess(context);
      const outcome = await next(input);
      return before ? restoreAccess(before, outcome, context.uninterrupted()) : outcome;
    }),
  ),
);

async function readAccess(context: Context): Promise<Access | undefined> {
  const settings = await context.lookUp(readSettings, {}).catch(nullIfNotFound);
  if (settings) {
    const keys = settings.api_keys ?? [];
    return { needsKey: keys.length > 0, keys };
  }
  const status = await authStatus(context);
  return status ? { needsKey: status.staticApiKeyRequired === true, keys: [] } : undefined;
}

/** Undoes what the write did to the keys. Gives its outcome, as a failure if they are still wrong. */
async function restoreAccess(before: Access, outcome: Outcome, context: Context): Promise<Outcome> {
  const unmended = (harm: string): Outcome => ({
    ...outcome,
    ok: false,
    error: `${outcome.ok === false ? outcome.error : "The branding was changed."} ${harm} ${REPAIR} ${PREVENTION}`,
    next: "Tell the user now; do not retry.",
  });
  try {
    const harm = await watchAccess(before, context);
    if (!harm) return outcome;
    // An empty list is never written: that would be turning authentication off ourselves.
    if (before.keys.length === 0) return unmended(`LocalAI then ${harm}.`);
    const remaining = await putBack(before, context);
    if (remaining) return unmended(`LocalAI then ${remaining}, and that could not be undone from here.`);
    const note =
      `Tell the user: for a moment LocalAI ${harm}. The keys were put back by storing them in ` +
      `runtime_settings.json, so a key must now be revoked there too. ${PREVENTION}`;
    return withNotes(outcome, note);
  } catch (error) {
    const { status_code, error: cause } = failed(error);
    return unmended(
      status_code === 401
        ? "LocalAI then went back to older API keys, which may include revoked ones, and now refuses ours."
        : `Whether LocalAI kept its API keys could not be checked. ${cause}`,
    );
  }
}

/** Stores the keys that LocalAI had. Gives what is still wrong afterwards, if anything. */
async function putBack(before: Access, context: Context): Promise<string | undefined> {
  for (let attempt = 1; ; attempt++) {
    await context.run(writeSettings, { request: { api_keys: before.keys } });
    const harm = await watchAccess(before, context);
    if (!harm || attempt === MOST_ATTEMPTS) return harm;
  }
}

/** What LocalAI does to its keys in the next moments, as a verb phrase. Undefined if they stay as they were. */
async function watchAccess(before: Access, context: Context): Promise<string | undefined> {
  for (const pause of PAUSES_MS) {
    await sleep(pause);
    const { needsKey, keys } = (await readAccess(context)) ?? before;
    if (before.needsKey && !needsKey) return "dropped all its API keys, which turns authentication off";
    if (keys.some((key) => !before.keys.includes(key))) return "accepted a revoked API key again";
    if (before.keys.some((key) => !keys.includes(key))) return "dropped an API key";
  }
  return undefined;
}
