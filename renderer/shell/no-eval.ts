// Import this first. zod would otherwise try `new Function`, which the page's policy forbids. It does
// so as it builds each schema, which is on import, so this alone cannot wait for `boot`.
import { config } from 'zod';

config({ jitless: true });
