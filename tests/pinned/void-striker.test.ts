import { testPinnedRuns } from './corpus';
import { probe } from './probes/void-striker';

testPinnedRuns(1, 'void-striker', probe);
