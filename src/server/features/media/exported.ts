import { exported } from '../../infra/db/exported.ts';
import { media } from './tables.ts';

export const mediaExported = [
  exported(
    media,
    [
      'id',
      'workspaceId',
      'origin',
      'kind',
      'name',
      'mimeType',
      'altText',
      'tags',
      'width',
      'height',
      'bytes',
      'durationMs',
      'videoCodec',
      'audioCodec',
      'frameRate',
      'needsThumbnail',
      'madeWithAi',
      'createdAt',
    ],
    {},
  ),
];
