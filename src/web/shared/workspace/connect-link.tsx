import { Link } from '../../ui/link.tsx';
import { useMay } from './use-workspaces.ts';

interface Props {
  className?: string;
  /** The words for someone who may not connect an account. */
  otherwise: string;
  children: string;
}

export function ConnectLink({ otherwise, ...link }: Props) {
  return useMay('editor') ? <Link to="/manageplatforms" {...link} /> : otherwise;
}
