import { exported } from '../../infra/db/exported.ts';
import { importLinks, importRows, imports } from './tables.ts';

export const importsExported = [
  exported(importLinks, ['importId', 'mediaId', 'problem'], { linkHash: 'A hash' }),
  exported(importRows, ['importId', 'position', 'row', 'fingerprint', 'planned', 'postId', 'problem'], {}),
  exported(imports, ['id', 'workspaceId', 'authorId', 'keyName', 'fileName', 'state', 'createdAt'], {}),
];
