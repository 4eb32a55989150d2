import { TextArea } from '../../ui/fields.tsx';

interface Props {
  label: string;
  optional?: boolean;
  note?: string;
  count: number;
  limit: number;
  value: string;
  onEdit: (text: string) => void;
}

export function CountedText({ note, count, limit, onEdit, ...field }: Props) {
  const isOver = count > limit;
  return (
    <TextArea
      {...field}
      rows={3}
      aria-invalid={isOver}
      onChange={({ target }) => onEdit(target.value)}
      hint={
        <span className="flex justify-between gap-3">
          <span>{note}</span>
          <span className={`shrink-0 tabular-nums ${isOver ? 'font-bold text-bad' : ''}`}>
            {count.toLocaleString('en')} / {limit.toLocaleString('en')}
          </span>
        </span>
      }
    />
  );
}
