// Takes the place of the SDK's Node shims in the command's bundle. They load Ajv at start-up, for the
// forms of `elicitInput` and the tool schemas of `McpServer`, and we use neither.

export { default as process } from "node:process";

export class DefaultJsonSchemaValidator {
  getValidator(): never {
    throw new Error("This bundle has no JSON Schema validator. See scripts/sdk-shims.ts.");
  }
}
