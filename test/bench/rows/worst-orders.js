import { worstRows } from '../worst-rows.js';

export default () => worstRows('orders');
