import { testPinnedRuns } from './corpus';
import { format2Probe, probe } from './probes/void-striker';

testPinnedRuns(1, 'void-striker', probe);
testPinnedRuns(2, 'void-striker', format2Probe);
