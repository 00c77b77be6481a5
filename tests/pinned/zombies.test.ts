import { testPinnedRuns } from './corpus';
import { format2Probe, probe } from './probes/zombies';

testPinnedRuns(1, 'zombies', probe);
testPinnedRuns(2, 'zombies', format2Probe);
