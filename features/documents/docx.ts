import JSZip from "jszip";
import mammoth from "mammoth";
import { textOfHtml } from "./html.js";

const RUN_OR_BREAK = /<w:t(?: [^>]*)?>([^<]*)|<\/w:p>|<w:(?:tab|br)\/>/g;

/** Goes by way of HTML, since mammoth's plain text loses tables, list numbers and footnotes. */
export async function textOfDocx(bytes: Uint8Array): Promise<string> {
  const { value } = await mammoth.convertToHtml(
    { buffer: Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length) },
    // By default each picture would be unpacked into the HTML.
    { convertImage: mammoth.images.imgElement(async () => ({ src: "" })) },
  );
  const zip = await JSZip.loadAsync(bytes);
  return textOfHtml((await margins(zip, "header")) + value + (await margins(zip, "footer")));
}

/** mammoth leaves out page headers and footers, which is where a letter or a CV has its sender. */
async function margins(zip: JSZip, kind: "header" | "footer"): Promise<string> {
  const parts = await Promise.all(
    zip.file(new RegExp(`^word/${kind}\\d*\\.xml$`)).map((part) => part.async("text")),
  );
  // The text keeps its XML escapes, which HTML shares.
  const texts = parts.map((xml) =>
    [...xml.matchAll(RUN_OR_BREAK)]
      .map(([, run = " "]) => run)
      .join("")
      .trim(),
  );
  // Odd and even pages often repeat one text, and a page number alone says nothing.
  return [...new Set(texts)].flatMap((text) => (/^\d*$/.test(text) ? [] : `<p>${text}</p>`)).join("");
}
