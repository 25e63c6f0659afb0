import { openStore } from '../../db/store.ts';
import type { Settings } from '../settings.ts';
import { createOperator, type Operator } from './index.ts';

/** Lends the command line an operator for the database that the settings name. */
export async function withOperator<Result>(
  { databaseUrl, dataDir }: Pick<Settings, 'databaseUrl' | 'dataDir'>,
  work: (operator: Operator) => Promise<Result>,
): Promise<Result> {
  const store = await openStore({ databaseUrl, dataDir });
  try {
    return await work(createOperator({ store, source: 'command line' }));
  } finally {
    await store.close();
  }
}
