'use strict';

// Draws the README's chart. It has a background of its own, so it is legible whichever theme is around it.

const [WIDTH, MARGIN, LABELS, FIGURES, HEADING, ROW] = [760, 20, 280, 80, 68, 30];

const STYLE = `
    text { font: 14px system-ui, sans-serif; fill: #1f2328 }
    .title { font-size: 16px; font-weight: 600 }
    .page { fill: #fff; stroke: #d1d9e0 }
    .ours { fill: #1a7f55 }
    .range { opacity: 0.4 }
    .upstream { fill: #818b98 }
    @media (prefers-color-scheme: dark) {
      text { fill: #f0f6fc }
      .page { fill: #0d1117; stroke: #3d444d }
      .ours { fill: #42d392 }
    }`;

const escape = (text) => text.replace(/&/g, '&amp;').replace(/</g, '&lt;');

/** Each bar is `{ label, least, most }`, in multiples of upstream's speed. */
function drawChart(bars, runs) {
  const scale = (WIDTH - LABELS - FIGURES - MARGIN) / Math.max(...bars.map(({ most }) => most));
  const rows = [{ label: 'Vue’s own compiler', least: 1, most: 1, kind: 'upstream' }, ...bars];
  const height = HEADING + rows.length * ROW + MARGIN / 2;
  const drawRow = ({ label, least, most, kind = 'ours' }, index) => {
    const top = HEADING + index * ROW;
    const [solid, whole] = [least, most].map((ratio) => Math.round(ratio * scale));
    const figure = [...new Set([least, most].map(Math.round))].join('–');
    return `
  <text x="${LABELS - 10}" y="${top + 15}" text-anchor="end">${escape(label)}</text>
  <rect class="${kind} range" x="${LABELS}" y="${top}" width="${whole}" height="20"/>
  <rect class="${kind}" x="${LABELS}" y="${top}" width="${solid}" height="20"/>
  <text x="${LABELS + whole + 8}" y="${top + 15}">${figure}×</text>`;
  };
  const title = 'How many times as fast vtc-native is as Vue 2.7.16’s compiler';
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" viewBox="0 0 ${WIDTH} ${height}" role="img">
  <title>${title}</title>
  <style>${STYLE}
  </style>
  <rect class="page" x="0.5" y="0.5" width="${WIDTH - 1}" height="${height - 1}" rx="6"/>
  <text class="title" x="${MARGIN}" y="28">${title}</text>
  <text x="${MARGIN}" y="50">On real components. The pale end of a bar is the range of ${runs} runs.</text>${rows
    .map(drawRow)
    .join('')}
</svg>
`;
}

module.exports = { drawChart };
