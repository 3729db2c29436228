import type { Tool } from "../core/tool.js";

/** The routes that do a tool's job, each as `METHOD /path`. */
export function routesOf(tool: Tool): string[] {
  return "path" in tool ? [`${tool.method} ${tool.path}`, ...(tool.alsoAt ?? [])] : [];
}

/** These tools and every other that shares a route with one of them, so that a denial has no way round. */
export function withTwins(tools: Tool[], all: Tool[]): Tool[] {
  const routes = new Set(tools.flatMap(routesOf));
  return all.filter((tool) => tools.includes(tool) || routesOf(tool).some((route) => routes.has(route)));
}
