import assert from 'node:assert/strict';
import { test } from 'node:test';
import { apart, Camera } from '../../../src/ui/canvas/camera.ts';

function cameraIn(width, height) {
  const camera = new Camera(160, 100, 10);
  camera.resize(width, height);
  return camera;
}

const near = (a, b) => assert.ok(apart(a, b) < 1e-6, `${a} is not ${b}`);

test('an unzoomed camera fits each new box', () => {
  const camera = cameraIn(340, 300);
  camera.resize(820, 600);
  near(camera.toScreen([0, 0]), [10, 50]);
  near(camera.toScreen([160, 100]), [810, 550]);
  assert.equal(camera.zoomed, false);
});

test('a tall box turns a wide grid clockwise', () => {
  const camera = cameraIn(320, 500);
  near(camera.toScreen([0, 0]), [310, 10]);
  near(camera.toGrid(camera.toScreen([31, 77])), [31, 77]);
});

test('a zoom keeps the cell under the pointer, and a resize keeps the centre', () => {
  const camera = cameraIn(820, 520);
  const cell = camera.toGrid([300, 200]);
  camera.zoom(3, [300, 200]);
  near(camera.toScreen(cell), [300, 200]);
  const centre = camera.toGrid([410, 260]);
  camera.resize(600, 400);
  near(camera.toScreen(centre), [300, 200]);
});

test('the grid cannot be panned away', () => {
  const camera = cameraIn(820, 520);
  camera.zoom(2);
  camera.pan(1e6, 1e6);
  near(camera.toScreen([0, 0]), [10, 10]);
});

test('a copy keeps its view while the camera moves on', () => {
  const camera = new Camera(1000, 100, 10);
  camera.resize(820, 520);
  const [copy, before] = [camera.copy(), camera.toScreen([300, 70])];
  camera.zoom(3);
  near(copy.toScreen([300, 70]), before);
  assert.equal(copy.zoomed, false);
});

test('a line is cropped to the box', () => {
  const camera = cameraIn(100, 100);
  near(camera.crop([-100, 50], [300, 50], 0), [0.25, 0.5]);
  const [enter, leave] = camera.crop([-100, 150], [300, 150], 0);
  assert.ok(enter > leave);
});
