import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readDate, readTime, toIsoDate } from '../../src/domain/import/read-date.ts';
import { formatPhone, readPhone } from '../../src/domain/text/phone.ts';
import { parseTime, toWallClock } from '../../src/domain/time/wall-clock.ts';
import { unwrapAnswer } from '../../src/domain/writing/unwrap.ts';
import { AppError } from '../../src/server/infra/errors.ts';
import { readPostsFile } from '../../src/server/integrations/spreadsheets/read-posts-file.ts';
import { workbook } from '../support/workbook.ts';

const SEEDED = { seed: 9, numRuns: 1000 };

/** Text made of the pieces that a parser looks for, which gets further in than random characters do. */
const jumble = (pieces: string[], maxLength = 12) =>
  fc
    .array(
      fc.oneof(
        { weight: 9, arbitrary: fc.constantFrom(...pieces) },
        fc.string({ unit: 'binary', maxLength: 3 }),
      ),
      {
        maxLength,
        size: 'max',
      },
    )
    .map((chosen) => chosen.join(''));
const minutes = fc.integer({ min: 26_300_000, max: 52_000_000 }).map((minute) => new Date(minute * 60_000));

describe('a phone number', () => {
  it('is read in any usual spelling, and no other', () => {
    const usual = ['0712 345 678', '712345678', '+254712345678', '+254 (0) 712-345-678', '00254712345678'];
    expect(new Set(usual.map(readPhone))).toEqual(new Set(['254712345678']));
    expect(readPhone('0110 000 111')).toBe('254110000111');
    expect(['', '071234567', '07123456789', '+255712345678', '0201234567'].filter(readPhone)).toEqual([]);
  });

  it('is the same however it is spelt', () => {
    const prefix = fc.constantFrom('', '0', '254', '+254 ', '00254', '+254 (0) ');
    const gap = fc.constantFrom('', ' ', '-', '.', '\u00a0', '\u2011');
    const spelt = fc.property(fc.stringMatching(/^[17]\d{8}$/), prefix, gap, (line, before, between) => {
      const phone = readPhone(before + line.replace(/\d{3}(?=\d)/g, `$&${between}`));
      expect(phone).toBe(`254${line}`);
      expect(readPhone(formatPhone(phone))).toBe(`254${line}`);
    });
    fc.assert(spelt, SEEDED);
  });

  it('is a whole mobile number, or nothing', () => {
    const text = jumble(['+', '254', '0', '7', '1', '123', '4567', ' '], 6);
    fc.assert(
      fc.property(text, (typed) => /^254[17]\d{8}$/.test(readPhone(typed) ?? '254700000000')),
      SEEDED,
    );
  });
});

describe('a date', () => {
  it('is read back from each usual spelling', () => {
    const styles = fc.constantFrom('short', 'medium', 'long', 'full');
    const locales = fc.constantFrom('en-GB', 'en-KE', 'sw-KE', 'en-US');
    const spelt = fc.property(minutes, locales, styles, (time, locale, dateStyle) => {
      const date = readDate(time.toLocaleDateString(locale, { dateStyle, timeZone: 'UTC' }));
      const order = locale === 'en-US' ? 'month-first' : 'day-first';
      expect(date && toIsoDate(date, order)).toBe(time.toISOString().slice(0, 10));
    });
    fc.assert(spelt, { ...SEEDED, numRuns: 300 });
  });

  it('is a real day and time, or nothing', () => {
    const pieces = [' ', ...'2027 0 1 12 13 29 31 99 / - . : T feb pm + e-'.split(' ')];
    const real = fc.property(jumble(pieces, 9), (text) => {
      const date = readDate(text);
      expect((date && toIsoDate(date, 'day-first')) ?? '2027-01-01').toMatch(/^\d{4}-\d\d-\d\d$/);
      expect(readTime(text) ?? '00:00').toMatch(/^([01]\d|2[0-3]):[0-5]\d/);
      expect(parseTime(`2027-02-1${text}`, 'Africa/Nairobi')?.getTime()).not.toBeNaN();
    });
    fc.assert(real, { ...SEEDED, numRuns: 5000 });
  });

  it('survives being shown and typed again in any zone', () => {
    const zones = fc.constantFrom('Africa/Nairobi', 'America/New_York', 'Australia/Lord_Howe');
    const again = fc.property(minutes, zones, (time, zone) => {
      const shown = toWallClock(time, zone);
      expect(toWallClock(parseTime(shown, zone), zone)).toBe(shown);
    });
    fc.assert(again, { ...SEEDED, numRuns: 200 });
  });
});

describe('an imported file', () => {
  const readOrRefuse = (bytes: Buffer) =>
    readPostsFile(bytes).then(
      ({ entries }) => entries.length > 0,
      (error) => error instanceof AppError && error.status < 500,
    );

  it('gives posts or a refusal, whatever its text', () => {
    const header = fc.constantFrom('', 'Text,Date,Time\n', 'text;posting time\r\n', '\ufeffMessage\tLink\n');
    const body = jumble(
      ['Honey', '"', '""', ',', ';', '\t', '\n', '\r', '\0', '31/12/2027', '9:30', '=1'],
      30,
    );
    const encodings = fc.constantFrom('utf8', 'utf16le', 'latin1');
    const safe = fc.asyncProperty(header, body, encodings, (top, rest, encoding) =>
      readOrRefuse(Buffer.from(top + rest, encoding)),
    );
    return fc.assert(safe, { ...SEEDED, numRuns: 400 });
  });

  it('gives posts or a refusal, wherever its workbook is damaged', async () => {
    const whole = workbook({
      Posts: [
        ['Text', 'Date'],
        ['Honey', 46_400],
      ],
    });
    const damage = fc.array(fc.tuple(fc.nat(whole.length - 1), fc.nat(255)), { minLength: 1, maxLength: 4 });
    const safe = fc.asyncProperty(damage, (changes) => {
      const bytes = Buffer.from(whole);
      for (const [at, value] of changes) bytes[at] = value;
      return readOrRefuse(bytes);
    });
    await fc.assert(safe, { ...SEEDED, numRuns: 400 });
  });
});

describe("a model's answer", () => {
  it('gives the bare post under any stack of wrappings', () => {
    const posts = fc.array(fc.constantFrom('Asali', 'safi', 'KES 850', 'leo!', '🍯', '#Honey'), {
      minLength: 1,
    });
    const wrappings = [
      (text) => JSON.stringify({ post: text }),
      (text) => `\`\`\`json\n${text}\n\`\`\``,
      (text) => `Sure, here it is:\n\n${text}`,
      (text) => `<think>A "post" {for} honey</think>${text}`,
    ];
    const bare = fc.property(posts, fc.subarray(wrappings), (words, chosen) => {
      const post = words.join(' ');
      expect(unwrapAnswer(chosen.reduce((text, wrap) => wrap(text), post))).toBe(post);
    });
    fc.assert(bare, SEEDED);
  });

  it('never leaves reasoning or a fence, however it is mangled', () => {
    const pieces = [' ', '\n', ...'``` json <think> </think> {"text":" "} [ ] \\ ** Honey'.split(' ')];
    fc.assert(
      fc.property(jumble(pieces), (answer) => !/<\/?think>|```/.test(unwrapAnswer(answer) ?? '')),
      SEEDED,
    );
  });
});
