import { textModelOf } from '../../features/ai/text-model.ts';
import type { Handlers } from '../../features/handlers.ts';
import { hasFfmpeg } from '../../features/media/ffmpeg.ts';
import type { Services } from '../../features/services.ts';
import { siteFacts } from '../../features/support/site-facts.ts';
import { writerLabel } from '../../features/writer/choose-writer.ts';
import { sandboxIsOn } from '../../infra/config.ts';
import { assertHealthy } from '../../infra/health.ts';
import { publicUrlWarning } from '../../infra/http/origins.ts';
import { isInvitedOnly } from '../account/register.ts';

export const siteHandlers = (services: Services) =>
  ({
    async 'GET /api/health'() {
      await assertHealthy(services.db, services.clock());
      return { success: true, database: 'up', worker: 'up' };
    },

    async 'GET /api/site'({ request }) {
      const model = await textModelOf(services);
      return {
        companyName: services.config.COMPANY_NAME,
        facts: siteFacts(services),
        sandbox: sandboxIsOn(services.config),
        invitedOnly: await isInvitedOnly(services),
        writer: writerLabel(model?.name),
        seesPhotos: model?.sees ?? false,
        makesPictures: services.config.IMAGE_MODEL !== undefined,
        convertsVideo: hasFfmpeg(services.config),
        publicUrl: services.config.PUBLIC_URL ?? null,
        warning: publicUrlWarning(services.config, request),
      };
    },
  }) satisfies Partial<Handlers>;
