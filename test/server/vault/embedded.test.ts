import { drizzle } from 'drizzle-orm/pglite';
import { useServer } from '../harness.ts';
import { vaultSuite } from './suite.ts';

const site = useServer();

vaultSuite(site, (query) => drizzle(site.sql).execute(query));
