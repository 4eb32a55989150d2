import { and, desc, eq, gt, ne } from 'drizzle-orm';
import { RULES } from '../../../domain/networks/rules.ts';
import { repeatDetector } from '../../../domain/similarity.ts';
import { after, DAY } from '../../../domain/time.ts';
import { ModelDown } from '../../integrations/ai/text-model.ts';
import { deliveries, posts } from '../posts/tables.ts';
import type { Services } from '../services.ts';
import type { Assignment, Writer } from './writer.ts';

const MEMORY = { period: 90 * DAY, posts: 500 };

interface Text {
  text: string;
  repeat: boolean;
}

interface Series extends Pick<Assignment, 'network' | 'brief' | 'facts'> {
  workspaceId: string;
  /** The run's posts so far on this network. */
  earlier: Text[];
  count: number;
  allowRepeats: boolean;
}

/** One network's next posts, each unlike the run's others and unlike what was lately saved. */
export async function writeSeries(services: Services, write: Writer, series: Series) {
  const { network, brief, facts, earlier, count } = series;
  const known = repeatDetector(
    [...earlier, ...(await latelySaved(services, series))].map(({ text }) => text),
  );
  const texts: Text[] = [];
  let shortfall: string | undefined;
  let modelDown = false;

  while (texts.length < count && shortfall === undefined) {
    const position = earlier.length + texts.length;
    const written = await write({ network, brief, facts, position, isRepeat: known.isRepeat }).catch(
      (error: unknown) => {
        if (!(error instanceof ModelDown)) throw error;
        modelDown = true;
        return { shortfall: `The AI model ${error.message}.` };
      },
    );
    if ('shortfall' in written) shortfall = written.shortfall;
    else {
      texts.push({ text: written.text, repeat: false });
      known.add(written.text);
    }
  }

  const originals = [...earlier, ...texts].filter(({ repeat }) => !repeat);
  if (series.allowRepeats && RULES[network].allowsRepeats && !modelDown && originals.length > 0) {
    for (let position = earlier.length + texts.length; texts.length < count; position += 1) {
      texts.push({ text: originals[position % originals.length]?.text ?? '', repeat: true });
    }
    shortfall = undefined;
  }
  return { texts, shortfall };
}

function latelySaved({ db, clock }: Services, { workspaceId, network }: Series): Promise<{ text: string }[]> {
  return db
    .select({ text: posts.text })
    .from(posts)
    .innerJoin(deliveries, eq(deliveries.postId, posts.id))
    .where(
      and(
        eq(posts.workspaceId, workspaceId),
        gt(posts.scheduledAt, after(clock(), -MEMORY.period)),
        eq(deliveries.network, network),
        ne(deliveries.state, 'cancelled'),
      ),
    )
    .orderBy(desc(posts.scheduledAt))
    .limit(MEMORY.posts);
}
