import { createOperator } from '../../../server/operator/index.ts';
import { useServer } from '../harness.ts';
import { changesSuite } from './changes-suite.ts';
import { rewindSuite } from './rewind-suite.ts';

const site = useServer();
const operator = () => createOperator({ store: site.store, source: 'console' });

changesSuite(site, operator);
rewindSuite(site, operator);
