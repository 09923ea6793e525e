import { testGuide } from './obey-guide.js';

testGuide(['a']);
