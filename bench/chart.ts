import { figure, type Panel } from "./report.js";
import { OURS } from "./rig.js";

const COLUMNS = 2;
const PANEL = { width: 420, height: 136 };
const MARGIN = 20;
const LABEL_WIDTH = 140;
const LONGEST_BAR = 200;
const ROW_HEIGHT = 22;

const STYLE = `
  text { font: 13px system-ui, sans-serif; fill: #1f2328 }
  .title { font-weight: 600 }
  .page { fill: #fff }
  .ours { fill: #0969da }
  .other { fill: #afb8c1 }
  @media (prefers-color-scheme: dark) {
    text { fill: #e6edf3 }
    .page { fill: #0d1117 }
    .ours { fill: #4493f8 }
    .other { fill: #59636e }
  }`;

/** Small bar charts side by side, each from zero and on its own scale. */
export function chart(panels: Panel[]): string {
  const width = COLUMNS * PANEL.width + MARGIN;
  const height = Math.ceil(panels.length / COLUMNS) * PANEL.height + 2 * MARGIN;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img">`,
    `<title>${OURS} against its peers</title>`,
    `<style>${STYLE}\n</style>`,
    `<rect class="page" width="${width}" height="${height}" rx="6"/>`,
    ...panels.flatMap(draw),
    `<text x="${MARGIN}" y="${height - MARGIN}">Shorter is better.</text>`,
    "</svg>\n",
  ].join("\n");
}

function draw({ title, figures }: Panel, index: number): string[] {
  const left = MARGIN + (index % COLUMNS) * PANEL.width;
  const top = MARGIN + Math.floor(index / COLUMNS) * PANEL.height;
  const most = Math.max(...Object.values(figures));
  const bars = Object.entries(figures).flatMap(([name, value], row) => {
    const y = 24 + row * ROW_HEIGHT;
    const length = Math.round((value / most) * LONGEST_BAR);
    return [
      `<text y="${y + 12}">${name}</text>`,
      `<rect class="${name === OURS ? "ours" : "other"}" x="${LABEL_WIDTH}" y="${y}" width="${length}" height="15" rx="2"/>`,
      `<text x="${LABEL_WIDTH + length + 6}" y="${y + 12}">${figure(value)}</text>`,
    ];
  });
  return [
    `<g transform="translate(${left} ${top})">`,
    `<text class="title" y="12">${title}</text>`,
    ...bars,
    "</g>",
  ];
}
