interface Props<Choice> {
  /** Names the group for a screen reader. */
  label: string;
  choices: Choice[];
  nameOf: (choice: Choice) => string;
  onChoose: (choice: Choice) => void;
}

/** Asks which product a photo shows. One tap answers. */
export function NameChips<Choice>({ label, choices, nameOf, onChoose }: Props<Choice>) {
  return (
    <fieldset aria-label={label} className="min-w-0">
      <p className="mb-1 text-xs font-semibold text-muted">Which is this?</p>
      <div className="grid max-h-42 gap-1 overflow-y-auto">
        {choices.map((choice, index) => (
          <button
            key={index}
            type="button"
            onClick={() => onChoose(choice)}
            className="min-h-11 min-w-0 rounded-xl bg-accent-soft px-2.5 text-left text-sm leading-tight font-semibold text-accent -outline-offset-2 hover:bg-accent hover:text-on-accent disabled:opacity-55"
          >
            <span className="line-clamp-2">{nameOf(choice)}</span>
          </button>
        ))}
      </div>
    </fieldset>
  );
}
