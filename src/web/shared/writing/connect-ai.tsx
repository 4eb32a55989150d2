import { useApi } from '../../api/queries.ts';
import { Link } from '../../ui/link.tsx';

/** Only for an operator, since nobody else could follow it. */
export function ConnectAi() {
  const isOperator = useApi('GET /api/operator', undefined, { staleTime: Infinity }).data?.operator;
  if (!isOperator) return null;
  return (
    <Link to="/admin?tab=ai" className="link whitespace-nowrap">
      Connect an AI
    </Link>
  );
}
