package dev.orrery.benchmarks.gameplay;

import dev.orrery.world.GameObject;

final class OrreryRespawn extends OrreryUnits {
  private final GameObject[] objects;
  private int wave;

  OrreryRespawn(int size) {
    objects = spawnAll(size);
  }

  @Override
  public void step() {
    wave++;
    for (int i = 0; i < objects.length; i++) {
      objects[i].destroy();
      objects[i] = spawn(wave + i);
    }
    world.update(DT);
  }
}
