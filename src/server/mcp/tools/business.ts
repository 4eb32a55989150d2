import { z } from 'zod';
import type { ProductItem } from '../../../contract/products.ts';
import { RULES } from '../../../domain/networks/rules.ts';
import { wordsOf } from '../../../domain/text/words.ts';
import { weekdayName } from '../../../domain/time/dates.ts';
import { badInput } from '../../infra/errors.ts';
import { anId, readingTool, writingTool } from '../tool.ts';

const PRODUCTS_LISTED = 100;

const account = z.looseObject({
  channelId: z.string(),
  network: z.string(),
  name: z.string(),
  maxLength: z.number(),
  needs: z.enum(['picture', 'video']).nullable().describe('What a post there cannot do without.'),
  advisedHashtags: z.number(),
  linksWork: z.boolean().describe('False where a link in the text cannot be tapped.'),
  problem: z.string().nullable(),
  sandbox: z.boolean().describe('A simulated account. Its posts reach nobody.'),
});

const getWorkspace = readingTool({
  name: 'get_workspace',
  title: 'Read the brand and its accounts',
  description:
    "Start here. Gives the business's brand (what it sells, its voice, language, contacts and words to avoid), its connected accounts with their limits, the time now, and your scopes. Every time that the tools take or give is on the workspace's clocks.",
  scope: 'read',
  input: {},
  output: {
    workspace: z.string(),
    timeZone: z.string(),
    now: z.string(),
    weekday: z.string(),
    scopes: z.array(z.string()),
    role: z.string(),
    brand: z.looseObject({}),
    accounts: z.array(account),
    notes: z.array(z.string()),
  },
  async run(_, { call, actor, services, local, link }) {
    const { brand } = await call('GET /api/brand');
    const { channels, reminderChannels } = await call('GET /api/platforms');
    const { paused } = await call('GET /api/posts/pause');
    const { required } = await call('GET /api/approvals/setting');
    const { products: _products, logoMediaId: _logo, colours: _colours, ...written } = brand;
    const now = local(services.clock());
    const notes = [
      channels.length === 0 &&
        `No account is connected, so posts can only be drafts for a platform. The user connects one at ${link('/manageplatforms')}`,
      reminderChannels.length > 0 &&
        'WhatsApp Status is not posted to. The user is reminded to share the post by hand.',
      paused && 'All posting is paused. Scheduled posts wait until the user resumes it.',
      (required || actor.role === 'contributor') &&
        'A post that you schedule waits until a person approves it.',
      !actor.scopes.includes('publish') &&
        `You cannot schedule. Save drafts with their times, and the user schedules them at ${link('/post-scheduler?show=drafts')}`,
    ];
    return {
      workspace: actor.workspace.name,
      timeZone: actor.workspace.timeZone,
      now,
      weekday: weekdayName(now.slice(0, 10)),
      scopes: [...actor.scopes],
      role: actor.role,
      brand: Object.fromEntries(Object.entries(written).filter(([, value]) => value.length > 0)),
      accounts: [...channels, ...reminderChannels].map(({ id, network, name, sandbox, ...state }) => {
        const { maxLength, advisedHashtags, inertLinks, needsMedia, maxImages } = RULES[network];
        return {
          channelId: id,
          network,
          name,
          maxLength,
          needs: maxImages === 0 ? ('video' as const) : needsMedia ? ('picture' as const) : null,
          advisedHashtags,
          linksWork: !inertLinks,
          problem: state.needsReconnect
            ? 'Its posts wait until the user connects it again.'
            : state.heldByPlan
              ? "Its posts wait, because it is beyond the plan's limit."
              : null,
          sandbox,
        };
      }),
      notes: notes.filter((note) => note !== false),
    };
  },
});

const product = z.looseObject({
  productId: z.string(),
  name: z.string(),
  price: z.string().describe('As the owner typed it. A bare amount is KES. Empty if there is none.'),
  details: z.string(),
  soldOut: z.boolean(),
  media: z.array(z.string()).describe("Its photos, for a post's media or a poster's photoId."),
});

const toProduct = ({ id, name, price, details, soldOut, mediaIds }: ProductItem) => ({
  productId: id,
  name,
  price,
  details,
  soldOut,
  media: mediaIds,
});

const listProducts = readingTool({
  name: 'list_products',
  title: 'List products and prices',
  description: `What the business sells, with today's prices and photos, ${PRODUCTS_LISTED} at a time. Do not advertise one that is sold out. Only the user can add a product, on the Brand page.`,
  scope: 'read',
  input: {
    search: z.string().max(200).optional().describe('Words that the name or details must hold.'),
    offset: z.int().min(0).max(1000).default(0),
  },
  output: { total: z.number(), products: z.array(product) },
  async run({ search = '', offset }, { call }) {
    const wanted = wordsOf(search.toLowerCase());
    const found = (await call('GET /api/products')).products.filter(({ name, details }) =>
      wanted.every((word) => `${name} ${details}`.toLowerCase().includes(word)),
    );
    return { total: found.length, products: found.slice(offset, offset + PRODUCTS_LISTED).map(toProduct) };
  },
});

const NOT_A_FULL_PRICE = /^\D*[+\u2212-]\s*\d|%|\b(?:up|down|by|more|less|plus|minus|off)\b(?! to)|^\s*$/i;

const changePrice = writingTool(
  {
    name: 'change_price',
    title: "Change a product's price, or mark it sold out",
    description:
      'Changes a product\'s price, or whether it is sold out. The shop page follows at once. Waiting posts and posters that name the product in productIds are reworded, or are held if it is sold out or a figure cannot safely be told to be its price. Published posts stay as they are. list_posts with show "attention" gives the held ones. Do this only when the user asks.',
    scope: 'publish',
    input: {
      productId: anId('list_products'),
      price: z
        .union([z.number(), z.string()])
        .optional()
        .describe('The new full price, such as 850 or "KES 850 a jar".'),
      soldOut: z.boolean().optional(),
    },
    output: {
      product,
      priceBefore: z.string(),
      postsReworded: z.number(),
      postsHeld: z.number(),
      postsToApproveAgain: z.number(),
    },
    async run({ productId, ...changes }, { call }) {
      if (changes.price === undefined && changes.soldOut === undefined)
        throw badInput('no_change', 'Give a price, soldOut, or both.');
      if (NOT_A_FULL_PRICE.test(String(changes.price ?? 1)))
        throw badInput(
          'bad_price',
          "Give the new full price, and not the difference. list_products has today's.",
        );
      const { products } = await call('GET /api/products');
      const answer = await call('PUT /api/products/:id', { params: { id: productId }, body: changes });
      return {
        product: toProduct(answer.product),
        priceBefore: products.find(({ id }) => id === answer.product.id)?.price ?? '',
        postsReworded: answer.updated,
        postsHeld: answer.held,
        postsToApproveAgain: answer.toApprove,
      };
    },
  },
  { destructive: true, openWorld: true },
);

export const businessTools = [getWorkspace, listProducts, changePrice];
