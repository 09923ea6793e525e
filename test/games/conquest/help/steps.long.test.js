import { testGuide } from './obey-guide.js';

// On about one map in a hundred, `d` among them, a raider is near enough to take the home while its army is out.
testGuide([...'bcdefghijklmnopqrstu'], { raidsAllowed: 1 });
