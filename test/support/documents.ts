import { deflateSync } from "node:zlib";
import JSZip from "jszip";

/** A PDF with one line of text on each page. PDF readers rebuild the missing index of objects. */
export function pdf(
  pages: string[],
  { trailer = "", font = "/Subtype/Type1/BaseFont/Helvetica", more = "" } = {},
): Buffer {
  const objects = pages.map((text, at) => {
    const content = deflateSync(`BT /F 12 Tf 50 700 Td (${text}) Tj ET`).toString("latin1");
    const page = `/Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Resources<</Font<</F<</Type/Font${font}>>>>>>${more}`;
    return `${3 + 2 * at} 0 obj<<${page}/Contents ${4 + 2 * at} 0 R>>endobj
${4 + 2 * at} 0 obj<</Filter/FlateDecode/Length ${content.length}>>stream\n${content}\nendstream endobj`;
  });
  const kids = pages.map((_, at) => `${3 + 2 * at} 0 R`).join(" ");
  return Buffer.from(
    `%PDF-1.4
1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj
2 0 obj<</Type/Pages/Kids[${kids}]/Count ${pages.length}>>endobj
${objects.join("\n")}
trailer<</Root 1 0 R${trailer}>>`,
    "latin1",
  );
}

export function paragraph(text: string, properties = ""): string {
  return `<w:p><w:pPr>${properties}</w:pPr><w:r><w:t>${text}</w:t></w:r></w:p>`;
}

export const NUMBERED = '<w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr>';

export function docx(body: string, type = "wordprocessingml.document", header = ""): Promise<Buffer> {
  const namespace = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"';
  const main = `application/vnd.openxmlformats-officedocument.${type}.main+xml`;
  const list = '<w:lvl w:ilvl="0"><w:numFmt w:val="decimal"/></w:lvl>';
  return new JSZip()
    .file(
      "[Content_Types].xml",
      `<Types><Override PartName="/word/document.xml" ContentType="${main}"/></Types>`,
    )
    .file("word/document.xml", `<w:document ${namespace}><w:body>${body}</w:body></w:document>`)
    .file("word/header1.xml", `<w:hdr ${namespace}>${header}</w:hdr>`)
    .file(
      "word/numbering.xml",
      `<w:numbering ${namespace}><w:abstractNum w:abstractNumId="0">${list}</w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num></w:numbering>`,
    )
    .generateAsync({ type: "nodebuffer", compression: "DEFLATE" });
}
