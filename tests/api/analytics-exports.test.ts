import { parse } from 'csv-parse/sync';
import { sql } from 'drizzle-orm';
import { extractText } from 'unpdf';
import { describe, expect, it } from 'vitest';
import { testApp } from '../support/app.ts';
import { resultsOwner } from '../support/results.ts';

const app = testApp();
const WEEK = { from: '2026-12-21', to: '2026-12-27' };

describe('results', () => {
  it('export as a CSV with every post once and no formula, and as a report', async () => {
    const user = await resultsOwner(app, 'X');
    const at = '2026-12-22T10:00+03:00';
    await user.add('x', { at: '2026-12-14T10:00+03:00', likes: 800 });
    await user.add('x', { at: '2026-12-21T00:30+03:00', text: '=SUM(A1), "Mũthoni" 🍯', likes: 90 });
    await user.add('x', ...Array.from({ length: 510 }, (_, jar) => ({ at, text: `Jar ${jar}`, likes: 1 })));

    const rows: any[] = parse(Buffer.from(await user.read('export.csv', WEEK)), { bom: true, columns: true });
    expect(rows).toHaveLength(511);
    expect(new Set(rows.map((row) => row.Text)).size).toBe(511);
    expect(rows[0]).toMatchObject({
      'Published (Africa/Nairobi)': '2026-12-21 00:30',
      Text: `'=SUM(A1), "Mũthoni" 🍯`,
      Likes: '90',
      Views: 'not available',
      Source: 'Sandbox',
    });

    expect(Object.values(rows[0])).not.toContain('Hand-written');

    const { text } = await extractText(new Uint8Array(await user.read('report.pdf', WEEK)), {
      mergePages: true,
    });
    for (const words of [
      /21 Dec to 27 Dec 2026/,
      /Likes\s600\sDown 25%/,
      /Views\snot available/,
      /"Mũthoni"\s?🍯\sX/,
      /Sandbox figures/,
    ])
      expect(text).toMatch(words);
  });

  it("export under the workspace's whole name", async () => {
    const user = await resultsOwner(app, 'X');
    const name = 'Wanjirũ "Wholesale" & Retail 𝐇𝐨𝐧𝐞𝐲 Warehouse of Murang’a';
    await app.rows(sql`update workspaces set name = ${name} where id = ${(await user.whoAmI()).workspaceId}`);
    const answer = await user.request(`/api/analytics/report.pdf?${new URLSearchParams(WEEK).toString()}`);
    const [, plain, whole] = /^attachment; filename="([\w.-]+)"; filename\*=UTF-8''(.+)$/.exec(
      answer.headers.get('content-disposition'),
    );
    const rest = 'wholesale-retail-honey-warehouse-of-murang-a-results-2026-12-21-to-2026-12-27.pdf';
    expect(plain).toBe(`wanjiru-${rest}`);
    expect(decodeURIComponent(whole)).toBe(`wanjirũ-${rest}`);
    const pdf = new Uint8Array(await answer.arrayBuffer());
    const { text } = await extractText(pdf, { mergePages: true });
    expect(text.replace(/\s/g, ' ')).toContain(`report ${name.normalize('NFKC')} 21 Dec`);
  });
});
