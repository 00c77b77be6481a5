import { testPinnedRuns } from './corpus';
import { format2Probe, probe } from './probes/boat-race';

testPinnedRuns(1, 'boat-race', probe);
testPinnedRuns(2, 'boat-race', format2Probe);
