import { countOf } from '../../domain/text/words.ts';
import { SelectField } from './fields.tsx';

const CHOICES = [1, 3, 7, 14, 30, 60];

/** A form's `days` field, for how long a client's link works. */
export function LinkDays({ usual, most }: { usual: number; most: number }) {
  return (
    <SelectField label="The link works for" name="days" defaultValue={usual}>
      {CHOICES.filter((days) => days <= most).map((days) => (
        <option key={days} value={days}>
          {countOf(days, 'day')}
        </option>
      ))}
    </SelectField>
  );
}
