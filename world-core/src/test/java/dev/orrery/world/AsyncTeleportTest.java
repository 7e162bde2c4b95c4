package dev.orrery.world;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.inject.Guice;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;

class AsyncTeleportTest {
  static final class Mover extends WorldModule {
    void inAsync(Update body) {
      schedule().add("move", body).in(Phase.ASYNC);
    }
  }

  @Test
  void aBatchCanTeleportTheObjectThatItMoves() {
    WorldFactory worlds =
        Guice.createInjector(binder -> WorldBinder.on(binder).module(Mover.class))
            .getInstance(WorldFactory.class);
    try (World world = worlds.create(RunMode.SIMULATION)) {
      Transform glider =
          world.createObject("glider").transform().setPosition(2, 0).setInterpolated(true);
      Transform jumper =
          world.createObject("jumper").transform().setPosition(2, 0).setInterpolated(true);
      world.update(1);
      world
          .module(Mover.class)
          .inAsync(
              step -> {
                glider.translate(8, 0);
                jumper.translate(8, 0).teleport();
              });

      world.update(1);

      assertThat(glider.presentedMatrix(0.5f, new Matrix4f()).m30()).isEqualTo(6);
      assertThat(jumper.presentedMatrix(0.5f, new Matrix4f()).m30()).isEqualTo(10);
    }
  }
}
