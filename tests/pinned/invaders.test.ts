import { testPinnedRuns } from './corpus';
import { probe } from './probes/invaders';

testPinnedRuns(1, 'invaders', probe);
