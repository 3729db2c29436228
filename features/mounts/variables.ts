import { homedir } from "node:os";
import { basename, sep } from "node:path";
import { own } from "../../runtime/core/json.js";
import type { Environment } from "../../runtime/core/settings.js";
import { holdsHome } from "../../runtime/files/file-root.js";

const REFERENCE = /\$(?:([A-Za-z_]\w*)|\{(?:env:)?([^}]+?)(?::-([^}]*))?\})/g;

/** What a file may refer to: the environment, and the names that VS Code defines. */
export function variablesFor(workspace: string, environment: Environment): Environment {
  return {
    ...environment,
    // Only shells set PWD, and a host that starts us elsewhere leaves it stale.
    // At / or home it counts as unset: a host started us there, and no one meant to share all of it.
    PWD: holdsHome(process.cwd()) ? undefined : process.cwd(),
    workspaceFolder: workspace,
    workspaceFolderBasename: basename(workspace),
    userHome: homedir(),
    pathSeparator: sep,
    "/": sep,
    $: "$",
  };
}

/** Fills in each variable, once. An empty one counts as unset, or `$PROJECT/` would name the whole disk. */
export function substitute(text: string, variables: Environment): string {
  return text.replace(REFERENCE, (_match: string, bare?: string, braced = "", fallback?: string): string => {
    const name = bare ?? braced;
    const value = own(variables, name) || fallback;
    if (value !== undefined) return value;
    throw new Error(
      /^(input|command|config):/.test(name)
        ? `only VS Code can fill in \${${name}}; use an environment variable there`
        : `the variable ${name} is not set (for a plain dollar sign, write \${$})`,
    );
  });
}
