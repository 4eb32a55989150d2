import type { Outlet } from '../../../domain/networks/network.ts';
import { TextArea } from '../../ui/fields.tsx';
import { useLength } from '../use-length.ts';

interface Props {
  label: string;
  optional?: boolean;
  rows?: number;
  note?: string;
  network: Outlet;
  limit: number;
  value: string;
  onEdit: (text: string) => void;
}

export function CountedText({ note, network, limit, onEdit, ...field }: Props) {
  const { isOver, label } = useLength(network, field.value, limit);
  return (
    <TextArea
      rows={3}
      {...field}
      aria-invalid={isOver}
      onChange={({ target }) => onEdit(target.value)}
      hint={
        <span className="flex justify-between gap-3">
          <span>{note}</span>
          <span className={`shrink-0 tabular-nums ${isOver ? 'font-bold text-bad' : ''}`}>{label}</span>
        </span>
      }
    />
  );
}
