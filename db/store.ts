import type { Store, StoreOptions } from './types.ts';

export type * from './types.ts';

/** Opens the database and brings its schema up to date. */
export declare function openStore(options: StoreOptions): Promise<Store>;
