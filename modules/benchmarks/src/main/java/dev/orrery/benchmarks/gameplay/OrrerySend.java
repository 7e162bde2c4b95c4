package dev.orrery.benchmarks.gameplay;

import dev.orrery.world.GameObject;

final class OrrerySend extends OrreryUnits {
  private final GameObject[] objects;

  OrrerySend(int size) {
    objects = spawnAll(size);
  }

  @Override
  public void step() {
    for (GameObject object : objects) {
      object.send(Units.HIT);
    }
  }
}
