// Routers with the same `knn.store_name` share one set of examples, so clearing one clears them all.

import { clearRouterExamples } from "../../generated/operations/clear_router_examples.js";
import { getMiddlewareStatus } from "../../generated/operations/get_middleware_status.js";
import { type Context, hook } from "../../runtime/core/feature.js";
import { valuesAt } from "../../runtime/core/json.js";
import { withNotes } from "../../runtime/core/outcome.js";

interface Router {
  name: string;
  knn?: { store_name: string };
}

export const nameRoutersAlsoCleared = hook(
  clearRouterExamples,
  async (input, next, context) => {
    const others = await routersSharingWith(input.name, context);
    return withNotes(await next(input), others && `These examples were also those of ${others}.`);
  },
  async ({ name }, context) => {
    const others = await routersSharingWith(name, context);
    const shared = others && `. They are also the examples of ${others} (same knn.store_name)`;
    return `delete every example prompt of "${name}" for good${shared}`;
  },
);

/** Their quoted names, or empty text if there are none. */
async function routersSharingWith(name: string, context: Context): Promise<string> {
  const routers = valuesAt(await context.lookUp(getMiddlewareStatus, {}), "router.models") as Router[];
  const store = routers.find((router) => router.name === name)?.knn?.store_name;
  const others = routers.filter(
    (router) => store && router.name !== name && router.knn?.store_name === store,
  );
  return others.map((router) => `"${router.name}"`).join(", ");
}
