import { ShieldAlert } from 'lucide-react';
import { useApi } from '../api/queries.ts';
import { ConsoleTabs } from '../features/console/tabs.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { PageHeader } from '../ui/page.tsx';
import { Empty } from '../ui/states.tsx';

export default function Admin() {
  const query = useApi('GET /api/operator');
  return (
    <>
      <PageHeader title="Console" lead="Customers, money, support and AI." />
      <Loaded query={query} what="the console">
        {({ operator }) =>
          operator ? (
            <ConsoleTabs />
          ) : (
            <Empty
              Icon={ShieldAlert}
              title="This is for the site's operators"
              advice="If you run this site, give your account access on the server, then reload:"
            >
              <code className="text-sm">chapisha admin grant &lt;username&gt;</code>
            </Empty>
          )
        }
      </Loaded>
    </>
  );
}
