import { useId, type ComponentProps, type ReactNode } from 'react';

interface Labelled {
  label: string;
  hint?: ReactNode;
  optional?: boolean;
  className?: string | undefined;
}

type ControlProps = { id: string; className: string; 'aria-describedby': string | undefined };

function Field({
  label,
  hint,
  optional,
  className,
  control,
}: Labelled & { control: (props: ControlProps) => ReactNode }) {
  const id = useId();
  return (
    <div className={`min-w-0 ${className ?? ''}`}>
      <div className="mb-1.5 flex items-baseline justify-between gap-2 text-sm">
        <label htmlFor={id} className="font-semibold">
          {label}
        </label>
        {optional && <span className="text-xs text-muted">Optional</span>}
      </div>
      {control({ id, className: 'control', 'aria-describedby': hint ? `${id}-hint` : undefined })}
      {hint && (
        <p id={`${id}-hint`} className="mt-1.5 text-sm text-muted">
          {hint}
        </p>
      )}
    </div>
  );
}

export function TextField({
  label,
  hint,
  optional,
  className,
  ...input
}: Labelled & ComponentProps<'input'>) {
  return (
    <Field {...{ label, hint, optional, className }} control={(props) => <input {...props} {...input} />} />
  );
}

export function TextArea({
  label,
  hint,
  optional,
  className,
  ...textarea
}: Labelled & ComponentProps<'textarea'>) {
  return (
    <Field
      {...{ label, hint, optional, className }}
      control={(props) => <textarea {...props} {...textarea} />}
    />
  );
}

export function SelectField({
  label,
  hint,
  optional,
  className,
  ...select
}: Labelled & ComponentProps<'select'>) {
  return (
    <Field {...{ label, hint, optional, className }} control={(props) => <select {...props} {...select} />} />
  );
}

interface ChoiceProps<Value extends string> extends Labelled {
  value: Value;
  options: readonly (readonly [value: Value, label: string])[];
  onChoose: (value: Value) => void;
}

/** A select whose value keeps its type. */
export function Choice<Value extends string>({ options, onChoose, ...rest }: ChoiceProps<Value>) {
  return (
    <SelectField
      {...rest}
      onChange={({ target }) => onChoose(options[target.selectedIndex]?.[0] ?? rest.value)}
    >
      {options.map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </SelectField>
  );
}

export function CheckField({ children, ...input }: ComponentProps<'input'>) {
  return (
    <label className="flex min-h-11 cursor-pointer items-center gap-3 text-sm">
      <input type="checkbox" className="size-5 shrink-0" {...input} />
      <span className="min-w-0">{children}</span>
    </label>
  );
}

/** The ticked values once this one's box is pressed. */
export function toggled<Value>(ticked: Value[], one: Value): Value[] {
  return ticked.includes(one) ? ticked.filter((other) => other !== one) : [...ticked, one];
}

/** Gives a submitted form's text field by its name. */
export type ReadField = (name: string) => string;

type FormProps = Omit<ComponentProps<'form'>, 'onSubmit'> & { onSubmit: (field: ReadField) => void };

/** A form that the page sends itself, in place of the browser. */
export function Form({ onSubmit, ...form }: FormProps) {
  return (
    <form
      {...form}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit(readForm(event.currentTarget));
      }}
    />
  );
}

function readForm(form: HTMLFormElement): ReadField {
  const data = new FormData(form);
  return (name) => {
    const value = data.get(name);
    return typeof value === 'string' ? value : '';
  };
}
