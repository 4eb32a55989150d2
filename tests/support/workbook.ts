import { strToU8, zipSync } from 'fflate';

type Cell = string | number | boolean | null;

/** A workbook as Excel lays one out: shared texts, typed cells, and nothing written for an empty cell. */
export function workbook(sheets: Record<string, Cell[][]>, { from1904 = false } = {}): Buffer {
  const texts: string[] = [];
  function cellXml(cell: Cell, reference: string): string {
    if (cell === null) return '';
    if (typeof cell === 'string') return `<c r="${reference}" t="s"><v>${texts.push(cell) - 1}</v></c>`;
    return `<c r="${reference}"${typeof cell === 'boolean' ? ' t="b"' : ''}><v>${Number(cell)}</v></c>`;
  }
  const rowXml = (cells: Cell[], index: number) =>
    `<row r="${index + 1}">${cells.map((cell, column) => cellXml(cell, String.fromCodePoint(65 + column) + (index + 1))).join('')}</row>`;
  const names = Object.keys(sheets);
  const escaped = (text: string) =>
    text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('\r', '_x000D_');

  const parts = {
    ...Object.fromEntries(
      names.map((name, index) => [
        `xl/worksheets/sheet${index}.xml`,
        `<worksheet><sheetData>${sheets[name].map(rowXml).join('')}</sheetData></worksheet>`,
      ]),
    ),
    'xl/sharedStrings.xml': `<sst>${texts.map((text) => `<si><r><t>${escaped(text)}</t></r></si>`).join('')}</sst>`,
    'xl/workbook.xml': `<workbook xmlns:r="r"><workbookPr date1904="${Number(from1904)}"/><sheets>${names.map((name, index) => `<sheet name="${name}" sheetId="${index}" r:id="s${index}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${names.map((_, index) => `<Relationship Id="s${index}" Target="worksheets/sheet${index}.xml"/>`).join('')}</Relationships>`,
  };
  return Buffer.from(
    zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)]))),
  );
}
