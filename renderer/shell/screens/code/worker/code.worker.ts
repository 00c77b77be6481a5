import '../../../no-eval';
import { expose } from 'comlink';
import { CodeJobs } from './jobs';

expose(new CodeJobs());
