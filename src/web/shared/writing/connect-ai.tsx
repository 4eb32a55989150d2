import { Link } from 'react-router';
import { useApi } from '../../api/queries.ts';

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
