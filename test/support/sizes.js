export const WIDE = { width: 1280, height: 720 };
export const PHONE = { width: 360, height: 640 };
export const SMALLEST = { width: 320, height: 480 };
export const SIDEWAYS = { width: 844, height: 340 };
export const SMALLEST_SIDEWAYS = { width: 568, height: 300 };
