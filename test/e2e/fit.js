export { inspector, misfits, speak } from '../support/fit.js';
