import { testPinnedRuns } from './corpus';
import { format2Probe, probe } from './probes/invaders';

testPinnedRuns(1, 'invaders', probe);
testPinnedRuns(2, 'invaders', format2Probe);
