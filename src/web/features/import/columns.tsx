import type { ImportPreview } from '../../../contract/imports.ts';
import { FIELD_LABELS, FIELDS, type Field } from '../../../domain/import/fields.ts';
import { countOf } from '../../../domain/text/words.ts';
import { Button } from '../../ui/button.tsx';
import { CheckField, Choice } from '../../ui/fields.tsx';
import type { Importing } from './use-import.ts';

const OPTIONS = FIELDS.map((field) => [field, FIELD_LABELS[field]] as const);

/** What each column is read as. Those that were guessed come first, and must be confirmed. */
export function Columns({
  preview,
  importing: { choices, choose },
}: {
  preview: ImportPreview;
  importing: Importing;
}) {
  const { columns, headerRow, rows, questions } = preview;
  const chosen = choices.columns ?? [];
  const isOpen = questions.includes('columns');
  // One that was answered stays in its place while others are still open.
  const asked = columns.filter(
    ({ isAsked, letter }) => isOpen && (isAsked || chosen.some(([one]) => one === letter)),
  );
  const others = columns.filter((column) => !asked.includes(column));
  const hasText = columns.some(({ field }) => field === 'text');
  const set = (pairs: [string, Field][]) =>
    choose({ columns: [...chosen.filter(([letter]) => !pairs.some(([one]) => one === letter)), ...pairs] });
  const select = ({ letter, name, sample, field }: (typeof columns)[number]) => (
    <Choice
      key={letter}
      label={name}
      hint={<span className="block truncate">Such as: {sample}</span>}
      value={field}
      options={OPTIONS}
      onChoose={(value) => set([[letter, value]])}
    />
  );
  const isHeaderInDoubt = choices.headerRow !== undefined || asked.some(({ field }) => field === 'text');

  return (
    <div className="grid grid-cols-1 gap-3">
      {isOpen && (
        <fieldset className="grid min-w-0 grid-cols-1 gap-3">
          <legend className="mb-2 font-bold">
            {hasText
              ? `What ${asked.length > 1 ? 'do these columns' : 'does this column'} hold?`
              : 'Choose Text for the column of posts'}
          </legend>
          {asked.map(select)}
          {hasText && (
            <Button onClick={() => set(asked.map(({ letter, field }) => [letter, field]))}>
              That is right
            </Button>
          )}
        </fieldset>
      )}
      {isHeaderInDoubt && (
        <CheckField
          checked={headerRow > 0}
          onChange={() => choose({ headerRow: headerRow > 0 ? 0 : rows[0]?.row })}
        >
          Row {headerRow || rows[0]?.row} holds headings
        </CheckField>
      )}
      {others.length > 0 && (
        <details open={isOpen && !hasText}>
          <summary className="min-h-11 cursor-pointer content-center text-sm font-semibold">
            {countOf(others.length, isOpen ? 'other column' : 'column')}: see or change
          </summary>
          <div className="grid grid-cols-1 gap-3">{others.map(select)}</div>
        </details>
      )}
    </div>
  );
}
