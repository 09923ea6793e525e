export const WIDE = { width: 1280, height: 720 };
export const PHONE = { width: 360, height: 640 };
export const SMALLEST = { width: 320, height: 480 };
