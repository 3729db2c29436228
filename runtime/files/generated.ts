/**
 * The path of a file that LocalAI generated. Only the path is trusted: LocalAI builds the rest of the
 * URL from request headers, and often gets scheme or host wrong.
 */
export function generatedPath(url: string): string | undefined {
  return /\/generated-(images|videos|3d|audio)\/[\w-][\w.-]*$/.exec(url)?.[0];
}
