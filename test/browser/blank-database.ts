import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { openStore } from '../../db/store.ts';

/** Creating an embedded database takes seconds, so the browser tests create one and copy it. */
export default async function setup(project: TestProject) {
  const dataDir = await mkdtemp(join(tmpdir(), 'sietch-blank-'));
  await (await openStore({ dataDir })).close();
  project.provide('blankDatabase', dataDir);
  return () => rm(dataDir, { recursive: true, force: true });
}
