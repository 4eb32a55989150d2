import type { ComponentProps } from 'react';
import { CheckField } from '../../ui/fields.tsx';

export function SalesChoice(input: ComponentProps<'input'>) {
  return (
    <CheckField name="showsSales" {...input}>
      Show taps, questions and recorded sales
    </CheckField>
  );
}
