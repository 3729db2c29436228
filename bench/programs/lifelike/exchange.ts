import type { ServerResponse } from "node:http";
import type { Json } from "../../driver.js";

export interface Exchange {
  body: Json;
  /** What the route's `*`s stand for. */
  parts: string[];
  /** The address that the request came to, without its route. */
  base: string;
  chatMs: number;
  response: ServerResponse;
}
export type Routes = Record<string, (exchange: Exchange) => unknown>;
