import { testGuide } from './obey-guide.js';

testGuide(['b', 'c', 'd', 'e', 'f']);
