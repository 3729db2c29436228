import { messageOf } from "../runtime/core/outcome.js";

async function main([command, source]: string[]): Promise<string[]> {
  if (command === "swagger") {
    if (!source) throw new Error("Name the Swagger: make swagger FROM=<file or URL>");
    const changes = await (await import("./import-swagger.js")).importSwagger(source, process.cwd());
    return changes.length > 0 ? [...changes, "Next: make generate"] : ["Nothing changed."];
  }
  const { paths, operations, undocumented, unhinted } = await (await import("./generate.js")).generate(
    process.cwd(),
  );
  return [
    `Generated ${operations} operations on ${paths} paths, and ${undocumented} undocumented ones.`,
    ...unhinted.map((field) => `Needs a hint in codegen/operations/: ${field}`),
  ];
}

try {
  console.log((await main(process.argv.slice(2))).join("\n"));
} catch (error) {
  console.error(`${messageOf(error)}`);
  process.exitCode = 1;
}
