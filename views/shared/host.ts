import {
  App,
  applyDocumentTheme,
  applyHostStyleVariables,
  type McpUiHostContext,
} from "@modelcontextprotocol/ext-apps";
import { name, version } from "../../package.json";

const FIRST_HANDSHAKE_MS = 500;
const LAST_HANDSHAKE_MS = 32_000;

export const app = new App({ name, version });

/** Shakes hands with the host and takes on its look. Set the app's handlers first. */
export async function connect(): Promise<void> {
  app.onhostcontextchanged = adoptLook;
  // Some hosts, LocalAI's chat among them, only listen once the frame has loaded, and so miss a first try.
  await new Promise((resolve) => addEventListener("load", () => setTimeout(resolve)));
  await shakeHands(FIRST_HANDSHAKE_MS);
  adoptLook(app.getHostContext());
}

async function shakeHands(timeout: number): Promise<void> {
  try {
    await app.connect(undefined, { timeout });
  } catch (cause) {
    if (timeout >= LAST_HANDSHAKE_MS) throw new Error("The chat did not answer this view.", { cause });
    await shakeHands(timeout * 2);
  }
}

function adoptLook({ theme, styles }: McpUiHostContext = {}): void {
  if (theme) applyDocumentTheme(theme);
  if (styles?.variables) applyHostStyleVariables(styles.variables);
}
