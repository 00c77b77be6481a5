import { testPinnedRuns } from './corpus';
import { probe } from './probes/zombies';

testPinnedRuns(1, 'zombies', probe);
