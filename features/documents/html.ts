// HTML as text with Markdown's marks for headings, lists and tables, which models know best.

import { compile, type DomNode, type FormatCallback } from "html-to-text";

const HEADINGS = ["h1", "h2", "h3", "h4", "h5", "h6"];
/** html-to-text would run the words of these into their neighbours'. */
const BLOCKS = [
  "address",
  "caption",
  "dd",
  "details",
  "dt",
  "figcaption",
  "legend",
  "option",
  "summary",
  "title",
];
const UNSEEN = ["script", "style", "template", "svg", "[hidden]"];
/** The most that HTML allows. */
const WIDEST_SPAN = 1000;

const heading: FormatCallback = (element, walk, builder) => {
  builder.openBlock({ leadingLineBreaks: 2 });
  builder.addLiteral(`${"#".repeat(HEADINGS.indexOf(element.name ?? "") + 1)} `);
  walk(element.children, builder);
  builder.closeBlock({ trailingLineBreaks: 2 });
};

const picture: FormatCallback = ({ attribs }, _walk, builder) => {
  if (attribs.alt) builder.addInline(`[${attribs.alt}]`);
};

/** Without the mark, 10<sup>3</sup> would read as 103. */
const superscript: FormatCallback = (element, walk, builder) => {
  builder.addInline("^");
  walk(element.children, builder);
};

/** One line a row, with a bar between cells. Empty and merged cells keep every value in its own column. */
const table: FormatCallback = (element, walk, builder) => {
  const rows = within(element, "tr");
  const isLayout = rows.every((row) => within(row, "td", "th").length < 2);
  builder.openBlock({ leadingLineBreaks: 2 });
  walk(
    element.children.filter(({ name }) => isLayout || name === "caption"),
    builder,
  );
  for (const cells of isLayout ? [] : gridOf(rows)) {
    builder.openBlock();
    builder.addLiteral("|");
    for (const cell of cells) {
      builder.openBlock();
      walk(cell?.children ?? [], builder);
      builder.closeBlock({ blockTransform: (text) => `${text.replaceAll("|", "\\|")} |` });
    }
    builder.closeBlock({ blockTransform: oneLine });
  }
  builder.closeBlock({ trailingLineBreaks: 2, blockTransform: isLayout ? undefined : withoutBlankLines });
};

export const textOfHtml: (html: string) => string = compile({
  wordwrap: false,
  formatters: { heading, picture, superscript, table },
  selectors: [
    ...HEADINGS.map((selector) => ({ selector, format: "heading" })),
    ...[...BLOCKS, "td", "th"].map((selector) => ({ selector, format: "block" })),
    ...UNSEEN.map((selector) => ({ selector, format: "skip" })),
    { selector: "a", options: { ignoreHref: true } },
    { selector: "img", format: "picture" },
    { selector: "sup", format: "superscript" },
    { selector: "table", format: "table" },
    { selector: "ul", options: { itemPrefix: "- " } },
  ],
});

/** A cell that spans rows is repeated in each, so that every row can be read alone. */
function gridOf(rows: DomNode[]): (DomNode | undefined)[][] {
  const grid = rows.map((): (DomNode | undefined)[] => []);
  const span = (given: string | undefined): number => Math.min(Number(given) || 1, WIDEST_SPAN);
  rows.forEach((row, at) => {
    let column = 0;
    for (const cell of within(row, "td", "th")) {
      while (column in (grid[at] ?? [])) column++;
      for (const covered of grid.slice(at, at + span(cell.attribs.rowspan))) {
        for (let more = 0; more < span(cell.attribs.colspan); more++)
          covered[column + more] = more ? undefined : cell;
      }
    }
  });
  return grid;
}

/** The outermost elements of these names. Old pages put a form or a font between a table and its cells. */
function within({ children = [] }: DomNode, ...names: string[]): DomNode[] {
  return children.flatMap((child) => (names.includes(child.name ?? "") ? child : within(child, ...names)));
}

function oneLine(text: string): string {
  return text.replaceAll(/\s+/g, " ").trim();
}

function withoutBlankLines(text: string): string {
  return text.replaceAll(/\n+/g, "\n");
}
