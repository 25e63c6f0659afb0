// A process for tests to kill. `lock FOLDER` holds a folder; `commit FOLDER` prints each version that it commits.
import { setTimeout as sleep } from 'node:timers/promises';
import { lockFolder } from '../../db/lock.ts';
import { change, must } from './samples.ts';

const [job, dataDir] = process.argv.slice(2);

if (job === 'lock') {
  await lockFolder(dataDir);
  console.log('locked');
} else {
  const { openStore } = await import('../../db/store.ts');
  const store = await openStore({ dataDir });
  let room = await must(store.create('SURVIVOR', change()));
  while (room.version < 5_000) {
    room = await must(store.commit(room, change({ document: { after: room.version } })));
    console.log(room.version);
  }
}
await sleep(60_000);
