import { z } from 'zod';
import { LIMITS } from '../../shared/limits.ts';
import { fromStore, parseRequest } from '../problems.ts';
import { audited } from './audit.ts';
import type { Desk } from './operator.ts';

const bannerSchema = z.object({ text: z.string().trim().min(1).max(LIMITS.bannerLength).nullable() });

export async function setBanner(desk: Desk, request: unknown): Promise<{ text: string | null }> {
  const { text } = parseRequest(bannerSchema, request);
  await audited(desk, 'banner', null, (done) =>
    fromStore(desk.store.setBanner(text, done(text === null ? 'Cleared the banner.' : `Set the banner: ${text}`))),
  );
  return { text };
}
