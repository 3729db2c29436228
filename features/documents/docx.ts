import mammoth from "mammoth";
import { textOfHtml } from "./html.js";

/** Goes by way of HTML, since mammoth's plain text loses tables, list numbers and footnotes. */
export async function textOfDocx(bytes: Uint8Array): Promise<string> {
  const { value } = await mammoth.convertToHtml(
    { buffer: Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length) },
    // By default each picture would be unpacked into the HTML.
    { convertImage: mammoth.images.imgElement(async () => ({ src: "" })) },
  );
  return textOfHtml(value);
}
