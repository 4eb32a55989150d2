import { useId } from 'react';

interface Props<Value extends string> {
  legend: string;
  value: Value;
  choices: readonly (readonly [value: Value, label: string])[];
  hint?: string | undefined;
  onChoose: (value: Value) => void;
}

/** A few radio buttons in one bar. */
export function Segments<Value extends string>({ legend, value, choices, hint, onChoose }: Props<Value>) {
  const id = useId();
  return (
    <fieldset className="min-w-0" aria-describedby={hint && id}>
      <legend className="mb-1.5 text-sm font-semibold">{legend}</legend>
      <div className="flex max-w-sm gap-1 rounded-xl bg-sunken p-1">
        {choices.map(([choice, label]) => (
          <label
            key={choice}
            className="relative grid min-h-11 flex-1 place-items-center rounded-lg text-sm font-semibold text-muted has-checked:bg-surface has-checked:text-accent has-checked:ring-1 has-checked:ring-accent"
          >
            <input
              type="radio"
              name={id}
              checked={choice === value}
              onChange={() => onChoose(choice)}
              className="absolute inset-0 size-full cursor-pointer appearance-none rounded-lg"
            />
            {label}
          </label>
        ))}
      </div>
      {hint && (
        <p id={id} className="mt-1.5 text-sm text-muted">
          {hint}
        </p>
      )}
    </fieldset>
  );
}
