import { getDocumentProxy } from "unpdf";
import { Failure } from "../../runtime/core/outcome.js";
import { ASK_FOR_PARTS } from "./formats.js";

const MOST_PAGES = 3000;
/** PDF.js keeps what it has parsed until it is told to let go. */
const PAGES_PER_CLEANUP = 100;

type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;

export async function textOfPdf(name: string, bytes: Uint8Array): Promise<string> {
  // PDF.js asks this class for a character map when a font needs one. Given none, it leaves that text out.
  let lacksCharacterMap = false;
  class BinaryDataFactory {
    async fetch({ kind }: { kind: string }): Promise<never> {
      lacksCharacterMap ||= kind === "cMapUrl";
      throw new Error("It is not bundled.");
    }
  }
  // PDF.js refuses a Buffer.
  const data = new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length);
  const pdf = await getDocumentProxy(data, { BinaryDataFactory }).catch((error: Error) => {
    if (error.name !== "PasswordException") throw error;
    throw new Failure(`${name} is encrypted with a password`, {
      next: "Ask the user for a copy without one.",
    });
  });
  if (pdf.numPages > MOST_PAGES) {
    throw new Failure(`${name} has ${pdf.numPages} pages, over the limit of ${MOST_PAGES}`, {
      next: ASK_FOR_PARTS,
    });
  }
  const pages: string[] = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    pages.push(await textOfPage(pdf, number));
    if (number % PAGES_PER_CLEANUP === 0) await pdf.cleanup();
  }

  if (lacksCharacterMap) {
    throw new Failure(`${name} has Chinese, Japanese or Korean text in a font encoding that is not read`, {
      next: "Ask the user to print it to a new PDF, or to save it as DOCX.",
    });
  }
  if (!pages.some(Boolean)) {
    throw new Failure(`${name} has no text layer, so it is probably a scan`, {
      next: "Ask the user for a copy that has been through OCR, or for its pages as pictures for a vision model.",
    });
  }
  return pages.map((text, at) => text || `[Page ${at + 1} is blank or a scan.]`).join("\n\n");
}

async function textOfPage(pdf: Pdf, number: number): Promise<string> {
  const page = await pdf.getPage(number);
  const { items } = await page.getTextContent();
  const words = items.map((item) => ("str" in item ? item.str + (item.hasEOL ? "\n" : "") : ""));
  // What was filled into a form is no part of the page's own text.
  const filledIn = (await page.getAnnotations()).flatMap(({ fieldName, fieldValue }) =>
    fieldValue?.length ? `\n${fieldName}: ${fieldValue}` : [],
  );
  page.cleanup();
  return [...words, ...new Set(filledIn)].join("").trim();
}
