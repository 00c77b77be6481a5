import { testPinnedRuns } from './corpus';
import { probe } from './probes/boat-race';

testPinnedRuns(1, 'boat-race', probe);
