import { useServer } from '../harness.ts';
import { alertsSuite } from './suite.ts';

alertsSuite(useServer());
