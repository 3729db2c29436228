/** Followed by a file's name in the output folder, this is the file's MCP resource URI. */
export const OUTPUT_URI = "localai-mcp://output/";
