import { useEffect, useRef, useState } from 'react';
import { STORED_PREFIX } from '../../ui/stored-state.ts';

type Field = HTMLInputElement | HTMLTextAreaElement;

/** Keeps a form's text through a reload, and keeps what was typed in it before the scripts arrived. */
export function useKeptForm(name: string) {
  const form = useRef<HTMLFormElement>(null);
  // Read before React takes the page over, which resets a textarea.
  const [typedEarly] = useState(() =>
    import.meta.env.SSR ? [] : fieldsOf(document).map((field) => [field, field.value] as const),
  );

  useEffect(() => {
    const early = new Map(typedEarly);
    for (const field of fieldsOf(form.current))
      field.value = early.get(field) || (sessionStorage.getItem(keyOf(name, field)) ?? '');
  }, [name, typedEarly]);

  return {
    form,
    keep: () => {
      for (const field of fieldsOf(form.current)) sessionStorage.setItem(keyOf(name, field), field.value);
    },
    clear: () => {
      for (const field of fieldsOf(form.current)) {
        field.value = '';
        sessionStorage.removeItem(keyOf(name, field));
      }
    },
  };
}

const keyOf = (formName: string, field: Field) => `${STORED_PREFIX}${formName}:${field.name}`;

function fieldsOf(parent: ParentNode | null): Field[] {
  return [...(parent?.querySelectorAll<Field>('input, textarea') ?? [])];
}
